// A scripted stand-in for a coding agent. It knows one edit for each function, and makes it in its workspace.
import { readFileSync, writeFileSync } from 'node:fs';

const edits = {
  total: ['sum + item.price', 'sum + item.price * (item.quantity ?? 1)'],
  discounted: ['price * percent', '(price * percent) / 100'],
  shipping: ['amount > 50', 'amount >= 50'],
  label: ['${price}`', '${price.toFixed(2)}`'],
  cheapest: ['.sort()', '.sort((a, b) => a - b)'],
};

const name = Object.keys(edits).find((each) => process.argv[2].includes(`${each}()`));
if (name) writeFileSync('cart.mjs', readFileSync('cart.mjs', 'utf8').replace(...edits[name]));
console.log(name ? `Fixed ${name}().` : 'I do not know how to do that.');
