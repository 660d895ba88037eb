import { amount, clip, count, percent } from '../../io/text.js';
import type { VariantComparison } from '../../schema/comparison.js';
import type { CaseResult } from '../../schema/results.js';
import { comparisonHeadline, comparisonNotes, comparisonSentences, comparisonTables } from '../comparison.js';
import { markup } from '../escape.js';
import { icons } from '../summary.js';
import { linkTo } from './charts.js';
import type { PageSources, ShownCase } from './details.js';
import { findingList, noteList, plainTable } from './overview.js';
import { buildPage, type PageAssets } from './page.js';
import { rich } from './rich.js';

/** Pass rate against cost, or against tokens or time where a cost is unknown. A line is the interval of the change. */
function qualityChart({ variants, reference }: VariantComparison): string {
  const all = Object.entries(variants).filter(([, { passRate }]) => passRate !== null);
  const metric = (['cost', 'tokens', 'seconds'] as const).find(
    (each) => all.every(([, variant]) => variant[each] !== null) && all.some(([, variant]) => variant[each]),
  );
  if (!metric) return '';
  const dots = all.map(([name, variant]) => {
    const rate = variant.passRate ?? 0;
    const [low = rate, high = rate] =
      variant.interval?.map((end) => Math.min(1, Math.max(0, (variant.referenceRate ?? 0) + end))) ?? [];
    return { name, rate, low, high, spent: variant[metric] ?? 0 };
  });
  const most = Math.max(...dots.map(({ spent }) => spent)) * 1.15;
  const bottom = Math.max(0, Math.floor(Math.min(...dots.map(({ low }) => low)) * 10 - 0.2) / 10);
  const top = Math.min(1, Math.ceil(Math.max(...dots.map(({ high }) => high)) * 10 + 0.2) / 10);
  const x = (spent: number) => `${(12 + (84 * spent) / most).toFixed(1)}%`;
  const y = (rate: number) => (230 - (200 * (rate - bottom)) / (top - bottom)).toFixed(1);
  const rules = [bottom, (bottom + top) / 2, top].map(
    (rate) =>
      `<line class="axis" x1="12%" x2="96%" y1="${y(rate)}" y2="${y(rate)}"/><text x="10%" y="${y(rate)}" dy="4" text-anchor="end">${percent(rate)}</text>`,
  );
  const ticks = [0, most / 2, most].map(
    (spent, index) =>
      `<text x="${x(spent)}" y="250" text-anchor="${['start', 'middle', 'end'][index] ?? ''}">${amount(metric, spent)}</text>`,
  );
  const marks = dots.map(({ name, rate, low, high, spent }, index) => {
    const left = spent > most / 2;
    const isReference = name === reference;
    const crowd = dots
      .slice(0, index)
      .filter(
        (other) => Math.abs(Number(y(other.rate)) - Number(y(rate))) < 14 && Math.abs(other.spent - spent) < most / 4,
      ).length;
    return `<line class="interval" x1="${x(spent)}" x2="${x(spent)}" y1="${y(low)}" y2="${y(high)}"/><circle class="${isReference ? 'before' : 'now'}" cx="${x(spent)}" cy="${y(rate)}" r="${isReference ? 8 : 5}"/><text class="name" x="${x(spent)}" y="${y(rate)}" dx="${left ? -13 : 13}" dy="${-6 + 16 * crowd}" text-anchor="${left ? 'end' : 'start'}">${markup(clip(name, 30))}</text>`;
  });
  const what = metric === 'seconds' ? 'time' : metric;
  const label = dots.map(({ name, rate, spent }) => `${name}: ${percent(rate)} at ${amount(metric, spent)}`).join('; ');
  return `<h2>Pass rate against ${what} per trial</h2><svg class="quality" role="img" aria-label="${markup(label)}">${[...rules, ...ticks, ...marks].join('')}</svg>
<p class="quiet">Higher and further left is better. The ring is the reference, and each bar is the interval of a variant's change from it.</p>`;
}

/** Each case with the trials of all variants, those that differ first. */
function joinCases({ variants }: VariantComparison, sides: { name: string; cases: CaseResult[] }[]): ShownCase[] {
  const moved = (key: 'broke' | 'fixed') => new Set(Object.values(variants).flatMap((variant) => variant[key]));
  const broke = moved('broke');
  const fixed = moved('fixed');
  const joined = new Map<string, ShownCase>();
  for (const { name, cases } of sides)
    for (const item of cases.filter(({ hidden }) => !hidden)) {
      const { trials = [], keys = [] } = joined.get(item.id) ?? {};
      joined.set(item.id, {
        ...item,
        baseline: undefined,
        change: broke.has(item.id)
          ? 'broke'
          : fixed.has(item.id)
            ? 'fixed'
            : trials.length + item.trials.length
              ? 'same'
              : 'not-run',
        trials: [...trials, ...item.trials],
        keys: [...keys, ...item.trials.map(({ trial }) => `${name}:${trial}`)],
      });
    }
  const gravity = ({ change }: ShownCase) => ['fixed', 'broke'].indexOf(change);
  return [...joined.values()].sort((a, b) => gravity(b) - gravity(a));
}

export function comparisonPage(
  comparison: VariantComparison,
  sides: { name: string; cases: CaseResult[] }[],
  sources: PageSources,
  assets: PageAssets,
): Generator<string> {
  const { suite, complete, findings } = comparison;
  const cases = joinCases(comparison, sides);
  const tables = comparisonTables(comparison);
  const sentences = comparisonSentences(comparison).slice(complete ? 1 : 0);
  const above = [
    `<h1>${complete ? '⚖️' : icons.error} <bdi>${markup(suite.name)}</bdi>: ${rich(comparisonHeadline(comparison))}</h1>`,
    findingList(
      findings,
      new Set(cases.map(({ id }) => id)),
      sentences.map((sentence) => rich(sentence)),
    ),
    qualityChart(comparison),
    plainTable(tables.variants),
    plainTable(tables.categories, (category) => linkTo({ category }, category)),
    noteList(comparisonNotes(comparison)),
    comparison.cases.length
      ? `<p>${linkTo({ status: 'differs' }, `See the ${count(comparison.cases.length, 'case')} that ${comparison.cases.length > 1 ? 'differ' : 'differs'}`)}</p>`
      : '',
  ].join('\n');
  return buildPage({ title: `${suite.name}: comparison`, above, below: '' }, cases, sources, assets);
}
