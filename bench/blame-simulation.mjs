// A case that some changes have broken, for the blame search to work on. bench/blame.mjs and a test share it.
import { seeded } from './random.mjs';

const BASELINE_TRIALS = 10;
/** The gate calls a case broken after some failures in a row. This is the fewest that it takes. */
const FAILURES = 3;

const sameAs =
  (...right) =>
  ({ kind, undo }) =>
    kind === 'found' && right.some((causes) => causes.toSorted((a, b) => a - b).join() === undo.join());

/** Each is given three different changes, and says when the case is well and which answers are right. */
export const causes = {
  'One change': ([a]) => ({ isWell: (undo) => undo.includes(a), isRight: sameAs([a]) }),
  'Each of two': ([a, b]) => ({ isWell: (undo) => undo.includes(a) && undo.includes(b), isRight: sameAs([a, b]) }),
  'Both of two': ([a, b]) => ({ isWell: (undo) => undo.includes(a) || undo.includes(b), isRight: sameAs([a], [b]) }),
  'In the code': () => ({ isWell: () => false, isRight: ({ kind }) => kind === 'elsewhere' }),
};

export const otherCauses = {
  'Each of three': (three) => ({
    isWell: (undo) => three.every((each) => undo.includes(each)),
    isRight: sameAs(three),
  }),
  'Nothing: bad luck': () => ({ isWell: () => true, isRight: ({ kind }) => kind === 'luck' }),
};

/** The shares of right, wrong and undecided answers, and the mean number of trials. */
export function simulate({ search, MAX_BLAME_TRIALS }, cause, { well, broken, runs, changes = 8, seed = 1 }) {
  const random = seeded(seed);
  const totals = { right: 0, wrong: 0, undecided: 0, trials: 0 };
  const draw = (length, rate) => Array.from({ length }, () => random() < rate);
  for (let run = 0; run < runs; run++) {
    const picked = new Set();
    while (picked.size < 3) picked.add(Math.floor(random() * changes));
    const { isWell, isRight } = cause([...picked]);
    // The gate suspects only a case that passed most of the baseline's trials.
    let passed = 0;
    while (5 * passed < 3 * BASELINE_TRIALS) passed = draw(BASELINE_TRIALS, well).filter(Boolean).length;
    const steps = search({
      changes,
      well: { passed, trials: BASELINE_TRIALS },
      broken: { passed: 0, trials: FAILURES },
    });
    let spent = 0;
    let step = steps.next();
    while (!step.done && spent + step.value.trials <= MAX_BLAME_TRIALS) {
      const { undo, trials } = step.value;
      spent += trials;
      step = steps.next(draw(trials, isWell(undo) ? well : broken));
    }
    const answer = step.done ? step.value : {};
    const stated = ['found', 'elsewhere'].includes(answer.kind);
    totals[isRight(answer) ? 'right' : stated ? 'wrong' : 'undecided']++;
    totals.trials += spent;
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / runs]));
}
