import { own } from '../../io/json.js';
import { count } from '../../io/text.js';
import type { VariantComparison } from '../../schema/comparison.js';
import type { CaseResult } from '../../schema/results.js';
import { comparisonHeadline, comparisonNotes, comparisonSentences, comparisonTables } from '../comparison.js';
import { markup } from '../escape.js';
import { icons } from '../summary.js';
import { linkTo } from './charts.js';
import type { PageSources, ShownCase } from './details.js';
import { findingList, noteList, plainTable } from './overview.js';
import { buildPage, type PageAssets } from './page.js';
import { qualityChart } from './quality-chart.js';
import { rich } from './rich.js';

/** Each case with the trials of all variants, those that differ first. */
function joinCases(
  { variants, reference }: VariantComparison,
  sides: { name: string; cases: CaseResult[] }[],
): ShownCase[] {
  const joined = new Map<string, ShownCase>();
  for (const { name, cases } of sides.toSorted((a, b) => Number(b.name === reference) - Number(a.name === reference))) {
    const broke = new Set(own(variants, name)?.broke);
    const fixed = new Set(own(variants, name)?.fixed);
    for (const item of cases.filter(({ hidden }) => !hidden)) {
      const { trials = [], keys = [], sides: before = [] } = joined.get(item.id) ?? {};
      const change = broke.has(item.id)
        ? 'broke'
        : fixed.has(item.id)
          ? 'fixed'
          : item.trials.length
            ? 'same'
            : 'not-run';
      const all = [...before, { name, item: { ...item, change } } as const];
      joined.set(item.id, {
        ...item,
        baseline: undefined,
        change:
          (['broke', 'fixed', 'same'] as const).find((each) => all.some((side) => side.item.change === each)) ?? change,
        trials: [...trials, ...item.trials],
        keys: [...keys, ...item.trials.map(({ trial }) => `${name}:${trial}`)],
        sides: all,
      });
    }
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
    plainTable(tables.variants, (variant) => linkTo({ variant }, variant)),
    plainTable(tables.categories, (category) => linkTo({ category }, category)),
    noteList(comparisonNotes(comparison)),
    comparison.cases.length
      ? `<p>${linkTo({ status: 'differs' }, `See the ${count(comparison.cases.length, 'case')} that ${comparison.cases.length > 1 ? 'differ' : 'differs'}`)}</p>`
      : '',
  ].join('\n');
  return buildPage({ title: `${suite.name}: comparison`, above, below: '' }, cases, sources, assets);
}
