// What may have broken a case, and how likely each explanation is after the trials so far. A change is known by its index.

export interface Tally {
  passed: number;
  trials: number;
}

/** What is known of a case before any change is undone. */
export interface Suspects {
  changes: number;
  /** Its trials on the default branch. */
  well: Tally;
  /** Its trials in the run that went red. */
  broken: Tally;
  /** The answers for other cases. An empty one says that the cause was elsewhere. */
  hints?: number[][];
}

export type Conclusion =
  | { kind: 'found'; undo: number[] }
  /** No undoing helps. */
  | { kind: 'elsewhere' }
  /** Undoing them all helps, and undoing a few does not. */
  | { kind: 'many' }
  /** It passes as often with nothing undone. */
  | { kind: 'luck' };

export interface Explanation {
  isWell: (undone: ReadonlySet<number>) => boolean;
  /** Where it takes two changes to break the case, either is a right answer. */
  conclusions: Conclusion[];
  belief: number;
  /** Beta distributions of the pass rate, where it says that the case is well and where it says that it is broken. */
  well: Tally;
  broken: Tally;
}

const priors = { one: 0.6, eachOfTwo: 0.07, eachOfThree: 0.01, both: 0.07, elsewhere: 0.15, many: 0.02, luck: 0.08 };
/** The share of the belief that the answers for other cases start with. */
const HINTED = 0.8;
/** Past these numbers of changes, there are too many pairs and triples to weigh. */
const MAX_CHANGES_PAIRED = 60;
const MAX_CHANGES_TRIPLED = 12;

/** Before any trial, a case that is well is taken to pass mostly, and one that is broken to fail mostly. */
const WELL: Tally = { passed: 2, trials: 2.5 };
const BROKEN: Tally = { passed: 0.5, trials: 4 };

const add = (a: Tally, b: Tally): Tally => ({ passed: a.passed + b.passed, trials: a.trials + b.trials });

function choose(items: number[], size: number): number[][] {
  if (!size) return [[]];
  return items.flatMap((first, index) => choose(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}

export const nameOf = (conclusion: Conclusion): string =>
  conclusion.kind === 'found' ? conclusion.undo.join() : conclusion.kind;

export function chanceOfPass({ isWell, well, broken }: Explanation, undone: ReadonlySet<number>): number {
  const { passed, trials } = isWell(undone) ? well : broken;
  return passed / trials;
}

function normalise(explanations: Explanation[]): Explanation[] {
  const total = explanations.reduce((sum, { belief }) => sum + belief, 0);
  return explanations.map((each) => ({ ...each, belief: each.belief / total }));
}

/** Bayes's rule, for one trial. */
export function update(explanations: Explanation[], undone: ReadonlySet<number>, passed: boolean): Explanation[] {
  const trial = { passed: Number(passed), trials: 1 };
  const weighed = explanations.map((each) => {
    const chance = chanceOfPass(each, undone);
    const belief = each.belief * (passed ? chance : 1 - chance);
    return each.isWell(undone)
      ? { ...each, belief, well: add(each.well, trial) }
      : { ...each, belief, broken: add(each.broken, trial) };
  });
  return normalise(weighed);
}

export function listExplanations({ changes, well, broken, hints = [] }: Suspects): Explanation[] {
  const all = Array.from({ length: changes }, (_, index) => index);
  const pairs = changes > MAX_CHANGES_PAIRED ? [] : choose(all, 2);
  const triples = changes > MAX_CHANGES_TRIPLED ? [] : choose(all, 3);
  const rates = { well: add(WELL, well), broken: add(BROKEN, broken) };
  const explain = (belief: number, isWell: Explanation['isWell'], ...conclusions: Conclusion[]): Explanation => ({
    isWell,
    conclusions,
    belief,
    ...rates,
  });
  const found = (undo: number[]): Conclusion => ({ kind: 'found', undo });
  const eachBreaks = (belief: number, causes: number[]) =>
    explain(belief, (undone) => causes.every((cause) => undone.has(cause)), found(causes));
  const elsewhere = (belief: number) => explain(belief, () => false, { kind: 'elsewhere' });
  const hinted = HINTED / (1 - HINTED) / hints.length;
  const explanations = [
    ...all.map((cause) => eachBreaks(priors.one / changes, [cause])),
    ...pairs.map((causes) => eachBreaks(priors.eachOfTwo / pairs.length, causes)),
    ...triples.map((causes) => eachBreaks(priors.eachOfThree / triples.length, causes)),
    ...pairs.map((causes) =>
      explain(
        priors.both / pairs.length,
        (undone) => causes.some((cause) => undone.has(cause)),
        ...causes.map((cause) => found([cause])),
      ),
    ),
    elsewhere(priors.elsewhere),
    ...(changes > 3 ? [explain(priors.many, (undone) => undone.size === changes, { kind: 'many' })] : []),
    // The run's own failures do not count against it. They were picked for failing, and may come from the cache or an outage.
    explain(priors.luck, () => true, { kind: 'luck' }),
    ...hints.map((causes) => (causes.length ? eachBreaks(hinted, causes) : elsewhere(hinted))),
  ];
  return normalise(explanations);
}

/** The likeliest conclusion, and the chance that it is right. */
export function findLeader(explanations: Explanation[]): { conclusion: Conclusion; belief: number } {
  const totals = new Map<string, number>();
  let leader: ReturnType<typeof findLeader> = { conclusion: { kind: 'luck' }, belief: 0 };
  for (const { conclusions, belief: own } of explanations)
    for (const conclusion of conclusions) {
      const belief = own + (totals.get(nameOf(conclusion)) ?? 0);
      totals.set(nameOf(conclusion), belief);
      if (belief > leader.belief) leader = { conclusion, belief };
    }
  return leader;
}
