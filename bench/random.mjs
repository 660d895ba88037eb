/** A seeded generator of numbers in [0, 1): a counter, put through an integer hash. */
export function seeded(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Beta(a, b) for a and b under 1, by Jöhnk's rejection. */
export function beta(random, a, b) {
  for (;;) {
    const [x, y] = [random() ** (1 / a), random() ** (1 / b)];
    if (x + y <= 1 && x + y > 0) return x / (x + y);
  }
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const tableRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function tableHead(title, cells) {
  console.log(`\n${title}\n`);
  tableRow(cells);
  tableRow(cells.map(() => '---'));
}
