import { distance } from 'fastest-levenshtein';

export const number = (value: number): string => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

export const count = (n: number, one: string, many = `${one}s`): string => `${number(n)} ${n === 1 ? one : many}`;

/** Never rounds an imperfect rate to 100%, or one above nothing to 0%. */
export function percent(rate: number): string {
  const whole = Math.round(rate * 100);
  if (whole === 100 && rate < 1 - 1e-9) return `${Math.floor(rate * 1000) / 10}%`;
  if (whole === 0 && rate > 1e-9) return `${Math.ceil(rate * 1000) / 10}%`;
  return `${whole}%`;
}

export const points = (share: number): string => {
  const size = Number((Math.abs(share) * 100).toFixed(1));
  return `${size} ${size === 1 ? 'point' : 'points'}`;
};

/** A mean score, or a change in one. */
export const scoreText = (score: number): string => score.toFixed(2);

export const dollars = (cost: number): string => `$${cost >= 1 ? cost.toFixed(2) : Number(cost.toPrecision(3))}`;

export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  // A slice would keep the whole original alive; the round trip through bytes makes a copy.
  return Buffer.from(`${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`).toString();
}

export function listed(items: readonly string[], most = 8): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${number(rest)} more` : '');
}

let collator: Intl.Collator | undefined;

/** Puts case-2 before case-10. */
export const byNumberedText = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);

export function nearest(word: string, known: readonly string[]): string | undefined {
  const start = word.slice(0, 100).toLowerCase();
  let best: string | undefined;
  // Past this many edits, a guess would only mislead.
  let least = Math.ceil(start.length / 3) + 1;
  for (const candidate of known) {
    const edits = distance(start, candidate.toLowerCase());
    if (edits < least) {
      best = candidate;
      least = edits;
    }
  }
  return best;
}

/** The end of a message about a name that does not exist. */
export function suggestion(word: string, known: readonly string[]): string {
  const guess = nearest(word, known);
  return known.length ? `${guess ? `Did you mean "${guess}"? ` : ''}Known: ${listed(known, 25)}.` : 'There are none.';
}

export const shellWord = (word: string): string =>
  /^[\w./:=,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Takes a name that is still free: `tools`, then `tools-2`. */
export function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted}-${n}`;
  taken.add(name);
  return name;
}

export const duration = (seconds: number): string =>
  seconds < 90 ? `${Number(seconds.toPrecision(2))} s` : `${number(seconds / 60)} min`;

export const amount = (metric: 'tokens' | 'cost' | 'seconds', value: number): string =>
  ({ tokens: number, cost: dollars, seconds: duration })[metric](value);
