import { type Conclusion, findLeader, listExplanations, nameOf, type Suspects, type Tally, update } from './beliefs.js';
import { chooseExperiment } from './next-experiment.js';

/** For all the cases of a run together. */
export const MAX_BLAME_TRIALS = 80;

const CONFIRMING_TRIALS = 4;
const MUST_AGREE = 3;
/** A conclusion is put to the test once it is this likely, and is stated only once it is `CERTAIN`. */
const WORTH_CONFIRMING = 0.75;
const CERTAIN = 0.995;

/** Trials of the case with these changes undone. */
export interface Experiment {
  undo: number[];
  trials: number;
}

/** `passed` and `trials` are those of the confirmation. */
export type Answer = Conclusion & Tally;

/**
 * Asks for experiments until it knows what broke the case. It is to be sent whether each trial passed, leaving out those
 * that ended in an error. It may never end, so its caller counts the trials.
 */
export function* search(suspects: Suspects): Generator<Experiment, Answer, boolean[]> {
  const all = Array.from({ length: suspects.changes }, (_, index) => index);
  const confirmed = new Map<string, Tally>();
  let explanations = listExplanations(suspects);

  function* run(undo: number[], trials: number): Generator<Experiment, Tally, boolean[]> {
    const outcomes: boolean[] = [];
    while (outcomes.length < trials) outcomes.push(...(yield { undo, trials: trials - outcomes.length }));
    explanations = outcomes.reduce((soFar, passed) => update(soFar, new Set(undo), passed), explanations);
    return { passed: outcomes.filter(Boolean).length, trials };
  }

  for (;;) {
    const { conclusion, belief } = findLeader(explanations);
    const confirmation = confirmed.get(nameOf(conclusion));
    if (confirmation && belief >= CERTAIN) return { ...conclusion, ...confirmation };
    const confirming = !confirmation && belief >= WORTH_CONFIRMING;
    const claimed = conclusion.kind === 'found' ? conclusion.undo : conclusion.kind === 'luck' ? [] : all;
    const tally = yield* confirming
      ? run(claimed, CONFIRMING_TRIALS)
      : run(chooseExperiment(explanations, suspects.changes, conclusion), 1);
    const agreeing = conclusion.kind === 'elsewhere' ? tally.trials - tally.passed : tally.passed;
    if (confirming && agreeing >= MUST_AGREE) confirmed.set(nameOf(conclusion), tally);
  }
}
