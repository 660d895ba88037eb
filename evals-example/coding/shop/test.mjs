import assert from 'node:assert/strict';
import { discounted, shipping, total } from './cart.mjs';

assert.equal(total([{ price: 2 }, { price: 3 }]), 5);
assert.equal(discounted(10, 0), 10);
assert.equal(shipping(10), 5);
