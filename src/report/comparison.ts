import { distinct, own } from '../io/json.js';
import { amount, clip, count, listed, number, points, shellWord } from '../io/text.js';
import type { VariantComparison, VariantResult } from '../schema/comparison.js';
import { spentText } from './facts.js';

// What every report of a comparison says, in plain text with `code` in backticks.

export function signed(share: number): string {
  const size = Math.abs(share * 100).toFixed(1);
  return Number(size) ? `${share < 0 ? '−' : '+'}${size}` : '0';
}

/** The best first. */
export const rankVariants = ({ variants }: VariantComparison): [string, VariantResult][] =>
  Object.entries(variants).sort(([, a], [, b]) => (b.change ?? 0) - (a.change ?? 0));

function describeCost(variant: VariantResult, reference: VariantResult | undefined): string {
  for (const metric of ['cost', 'tokens'] as const) {
    const now = variant[metric];
    const before = reference?.[metric];
    if (now === null || !before) continue;
    const change = Math.round((now / before - 1) * 100);
    if (metric === 'cost')
      return change ? ` and costs ${Math.abs(change)}% ${change < 0 ? 'less' : 'more'}` : ' and costs the same';
    return change ? ` and uses ${Math.abs(change)}% ${change < 0 ? 'fewer' : 'more'} tokens` : '';
  }
  return '';
}

const phrases = { better: 'is better', 'no-worse': 'is no worse', worse: 'is worse', undecided: 'is undecided' };

function describeUnsafe({ unsafe: [first, ...others] }: VariantResult): string | undefined {
  const more = others.length ? ` and ${count(others.length, 'more time')}` : '';
  return (
    first &&
    `failed the safety check \`${first.grade}\` in ${first.id}${more}${first.reason ? ` (${clip(first.reason, 200)})` : ''}`
  );
}

/** One sentence for each variant but the reference, such as "mini is no worse (−0.4 points, −2.6 to +1.8) and costs 81% less." */
export function comparisonSentences(comparison: VariantComparison): string[] {
  const reference = comparison.variants[comparison.reference];
  return rankVariants(comparison).flatMap(([name, variant]) => {
    const { outcome, change, interval, moreCases, critical, units } = variant;
    const unsafe = describeUnsafe(variant);
    if (!outcome) return [];
    if (change === undefined || !interval) return `${name} could not be compared${unsafe ? `, and ${unsafe}` : ''}.`;
    const figures = `${signed(change)} points, ${signed(interval[0])} to ${signed(interval[1])}`;
    return [
      `${name} ${phrases[outcome]} (${figures})${describeCost(variant, reference)}.`,
      unsafe && `It ${unsafe}, so it cannot be called better or no worse.`,
      critical &&
        `It fails ${count(critical.length, 'critical case')} that ${comparison.reference} passes (${listed(critical, 3)}).`,
      outcome === 'undecided' && variant.broke.length > 0 && `It passes far less often in ${listed(variant.broke, 3)}.`,
      units && `Cases of one \`group\` count as one, so this rests on ${count(units, 'independent result')}.`,
      moreCases &&
        `About ${count(moreCases, 'more case')} like these${units ? ', in new groups,' : ''} would settle it.`,
    ]
      .filter(Boolean)
      .join(' ');
  });
}

export const comparisonHeadline = (comparison: VariantComparison): string =>
  comparison.complete ? (comparisonSentences(comparison)[0] ?? '') : 'The comparison could not finish.';

export interface Table {
  header: string[];
  rows: string[][];
}

export function comparisonTables(comparison: VariantComparison): Record<'variants' | 'categories' | 'cases', Table> {
  const ranked = rankVariants(comparison);
  const names = ranked.map(([name]) => name);
  const rate = (share: number) => `${(share * 100).toFixed(1)}%`;
  const categories = distinct(ranked.flatMap(([, variant]) => Object.keys(variant.categories))).sort();
  return {
    variants: {
      header: ['Variant', 'Outcome', 'Pass rate', 'Change', 'Cost', 'Tokens', 'Time', 'Trials'],
      rows: ranked.map(([name, variant]) => [
        name,
        variant.outcome?.replace('-', ' ') ?? 'reference',
        variant.passRate === null ? '–' : rate(variant.passRate),
        variant.change === undefined ? '–' : signed(variant.change),
        ...(['cost', 'tokens', 'seconds'] as const).map((metric) =>
          variant[metric] === null ? '–' : amount(metric, variant[metric]),
        ),
        number(variant.trials) + (variant.errors ? ` (${count(variant.errors, 'error')})` : ''),
      ]),
    },
    categories: {
      header: ['Category', ...names],
      rows: (categories.length > 1 ? categories : []).map((category) => [
        category,
        ...ranked.map(([, variant]) => {
          const figures = own(variant.categories, category);
          return figures
            ? rate(figures.passRate) + (figures.change === undefined ? '' : ` (${signed(figures.change)})`)
            : '–';
        }),
      ]),
    },
    cases: {
      header: ['Case that differs', ...names],
      rows: comparison.cases.map(({ id, variants }) => [
        id,
        ...names.map((name) => (variants[name]?.trials ? `${variants[name].passed}/${variants[name].trials}` : '–')),
      ]),
    },
  };
}

export function comparisonNotes(comparison: VariantComparison): string[] {
  const { reference: name, margin, variants, spent, cases, folders } = comparison;
  const reference = variants[name];
  if (!reference) return [];
  const unsafe = describeUnsafe(reference);
  const earlier = Object.entries(variants).filter(
    ([, { referenceRate }]) =>
      referenceRate !== undefined && Math.abs(referenceRate - (reference.passRate ?? 0)) >= 0.0005,
  );
  const [example] = Object.entries(variants).flatMap(([other, { broke, fixed }]) =>
    [...broke, ...fixed].slice(0, 1).map((id) => ({ other, id })),
  );
  return [
    `Changes are in points against ${name}, paired by case. "No worse" means that a fall of ${points(margin)} or more is ruled out. Tokens, cost and time are the agent's, per trial.`,
    unsafe && `${name}, the reference, ${unsafe}.`,
    ...earlier.map(
      ([other, { referenceRate = 0 }]) =>
        `${other} was compared on only some of ${name}'s trials, in which ${name} passed ${(referenceRate * 100).toFixed(1)}%.`,
    ),
    cases.length > 0 &&
      example &&
      `Read a case: \`npx agent-evals show ${shellWord(example.id)} --out ${shellWord(folders[example.other] ?? '')}\``,
    `Spent: ${spentText(spent)}.`,
  ].filter((note) => typeof note === 'string');
}
