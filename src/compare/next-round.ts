import { least, sum } from '../stats/statistics.js';
import { analyse, type CompareSettings, type VariantAnalysis } from './analyse.js';
import { type Side, sizeAt } from './side.js';

// Which trials a comparison needs next. It keeps no state, so a resumed comparison makes the same analyses.

const ALPHA = 0.05;

/** The trials per case at each interim analysis, and its share of alpha. The last has the most, as it has the most to tell. */
const ANALYSES = [
  { level: 1, share: 0.15 },
  { level: 2, share: 0.1 },
  { level: 4, share: 0.15 },
  { level: 8, share: 0.6 },
];

export const MAX_COMPARISON_TRIALS = 8;

export interface VariantTrial {
  variant: string;
  id: string;
  trial: number;
}

function planAnalyses(sides: Side[], single: boolean): { level: number; alpha: number }[] {
  const open = sides.filter(({ fixed }) => !fixed).flatMap(({ cases }) => cases);
  const first = least(open, ({ planned }) => planned);
  const planned = [
    { level: 1, share: ANALYSES[0]?.share ?? 1 },
    ...ANALYSES.filter(({ level }) => !single && level > first),
  ];
  const total = sum(planned, ({ share }) => share) * (sides.length - 1);
  return planned.map(({ level, share }) => ({ level, alpha: (ALPHA * share) / total }));
}

/** Trial by trial and case by case, with each variant first in turn, so that drift touches all alike. */
function findMissing(sides: Side[], level: number): VariantTrial[] {
  const wanted = sides.flatMap((side, position) =>
    side.cases.flatMap((item, index) => {
      const ran = new Set(item.trials.map(({ trial }) => trial));
      const numbers = Array.from({ length: sizeAt(side, item, level) }, (_, each) => each + 1).filter(
        (trial) => !ran.has(trial),
      );
      return numbers.map((trial) => ({
        variant: side.name,
        id: item.id,
        trial,
        order: index * sides.length + ((position + index + trial) % sides.length),
      }));
    }),
  );
  return wanted.sort((a, b) => a.trial - b.trial || a.order - b.order);
}

/** The last analysis of each variant but the first, and the trials that the next one needs. `single` spends all of alpha at once. */
export function nextRound(
  sides: Side[],
  settings: CompareSettings & { single: boolean },
): { analyses: Map<string, VariantAnalysis>; more: VariantTrial[] } {
  const [reference, ...variants] = sides;
  const analyses = new Map<string, VariantAnalysis>();
  let open = variants;
  for (const { level, alpha } of planAnalyses(sides, settings.single)) {
    if (!reference) break;
    // Where errors block an outcome, their cases go first, and the rest are paid for only if that clears some of them.
    const blocked = new Map(
      [...analyses].filter(([name, { blocked }]) => blocked && open.some((side) => side.name === name)),
    );
    const erring = new Set([...blocked.values()].flatMap(({ ungraded }) => ungraded));
    const retries = erring.size ? findMissing([reference, ...open], level).filter(({ id }) => erring.has(id)) : [];
    if (open.length && retries.length) return { analyses, more: retries };
    open = open.filter((variant) => {
      const earlier = blocked.get(variant.name);
      return !earlier || analyse(reference, variant, level, alpha, settings).ungraded.length < earlier.ungraded.length;
    });
    if (!open.length) break;
    const more = findMissing([reference, ...open], level);
    if (more.length) return { analyses, more };
    open = open.filter((variant) => {
      const analysis = analyse(reference, variant, level, alpha, settings);
      analyses.set(variant.name, analysis);
      return analysis.outcome === 'undecided' && !analysis.unsafe;
    });
  }
  return { analyses, more: [] };
}
