import { amount, percent } from '../../io/text.js';
import type { VariantComparison } from '../../schema/comparison.js';
import { markup } from '../escape.js';

const LABEL_HEIGHT = 20;
/** As many as fit in half of a phone's width. */
const LABEL_CHARACTERS = 20;
const TOP = 30;

/** Names of models often differ only at the end. */
const shorten = (name: string): string =>
  name.length > LABEL_CHARACTERS ? `${name.slice(0, 8)}…${name.slice(9 - LABEL_CHARACTERS)}` : name;

/** The chart's width is not known here, so each label gets a line of its own, as near to its dot as there is room. */
function spreadLabels(wanted: number[], lowest: number): number[] {
  const rows: number[] = [];
  for (const y of wanted) rows.push(Math.max(y, (rows.at(-1) ?? -Infinity) + LABEL_HEIGHT));
  return rows.map((y, index) => Math.min(y, lowest - (rows.length - 1 - index) * LABEL_HEIGHT));
}

/** Pass rate against cost, or against tokens or time where a cost is unknown. A line is the interval of the change. */
export function qualityChart({ variants, reference }: VariantComparison): string {
  const all = Object.entries(variants).filter(([, { passRate }]) => passRate !== null);
  const metric = (['cost', 'tokens', 'seconds'] as const).find(
    (each) => all.every(([, variant]) => variant[each] !== null) && all.some(([, variant]) => variant[each]),
  );
  if (!metric) return '';
  const dots = all
    .map(([name, variant]) => {
      const rate = variant.passRate ?? 0;
      const [low = rate, high = rate] =
        variant.interval?.map((end) => Math.min(1, Math.max(0, (variant.referenceRate ?? 0) + end))) ?? [];
      return { name, rate, low, high, spent: variant[metric] ?? 0 };
    })
    .sort((a, b) => b.rate - a.rate);
  const height = Math.max(200, dots.length * LABEL_HEIGHT);
  const most = Math.max(...dots.map(({ spent }) => spent)) * 1.15;
  const bottom = Math.max(0, Math.floor(Math.min(...dots.map(({ low }) => low)) * 10 - 0.2) / 10);
  const top = Math.min(1, Math.ceil(Math.max(...dots.map(({ high }) => high)) * 10 + 0.2) / 10);
  const x = (spent: number) => `${(12 + (84 * spent) / most).toFixed(1)}%`;
  const y = (rate: number) => (TOP + height - (height * (rate - bottom)) / (top - bottom)).toFixed(1);
  const rules = [bottom, (bottom + top) / 2, top].map(
    (rate) =>
      `<line class="axis" x1="12%" x2="96%" y1="${y(rate)}" y2="${y(rate)}"/><text x="10%" y="${y(rate)}" dy="4" text-anchor="end">${percent(rate)}</text>`,
  );
  const ticks = [0, most / 2, most].map(
    (spent, index) =>
      `<text x="${x(spent)}" y="${TOP + height + 20}" text-anchor="${['start', 'middle', 'end'][index] ?? ''}">${amount(metric, spent)}</text>`,
  );
  const rows = spreadLabels(
    dots.map(({ rate }) => Number(y(rate)) - 10),
    TOP + height - 10,
  );
  const marks = dots.map(({ name, rate, low, high, spent }, index) => {
    const left = spent > most / 2;
    const isReference = name === reference;
    const row = (rows[index] ?? 0).toFixed(1);
    const leader = `<svg x="${x(spent)}" overflow="visible"><line class="leader" x2="${left ? -14 : 14}" y1="${y(rate)}" y2="${row}"/></svg>`;
    return `${leader}<line class="interval" x1="${x(spent)}" x2="${x(spent)}" y1="${y(low)}" y2="${y(high)}"/><circle class="${isReference ? 'before' : 'now'}" cx="${x(spent)}" cy="${y(rate)}" r="${isReference ? 8 : 5}"/><text class="name" x="${x(spent)}" y="${row}" dx="${left ? -16 : 16}" dy="4" text-anchor="${left ? 'end' : 'start'}">${markup(shorten(name))}</text>`;
  });
  const what = metric === 'seconds' ? 'time' : metric;
  const label = dots.map(({ name, rate, spent }) => `${name}: ${percent(rate)} at ${amount(metric, spent)}`).join('; ');
  return `<h2>Pass rate against ${what} per trial</h2><svg class="quality" height="${TOP + height + 30}" role="img" aria-label="${markup(label)}">${[...rules, ...ticks, ...marks].join('')}</svg>
<p class="quiet">Higher and further left is better. The ring is the reference, and each bar is the interval of a variant's change from it.</p>`;
}
