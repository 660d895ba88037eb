import { buildEntry } from '../baseline/build-entry.js';
import { buildHistories } from '../gate/case-history.js';
import type { TrialWanted } from '../gate/next-trials.js';
import { groupBy } from '../io/json.js';
import { type Baseline, entriesById } from '../schema/baseline.js';
import type { Case } from '../schema/case.js';
import type { ProvisionalEntry } from '../schema/provisional.js';
import type { Thresholds } from '../schema/thresholds.js';
import type { Trial } from '../schema/trial.js';
import { stampEntry } from './apply.js';
import type { Gap } from './gaps.js';

// Which trials make provisional entries. Like the gate, it keeps no state: `extra` is what it has asked for so far.

export const ENTRY_TRIALS = 10;
/** Errors are made up for, but not without end. */
const MAX_ERRORS = 2;
const MIN_ALLOWANCE = 250;

/** How many trials one run may spend on entries. */
export const allowanceFor = (plannedTrials: number): number => Math.max(MIN_ALLOWANCE, plannedTrials);

/** The first trials by number count, the run's own among them, so how they went has no say in which are used. */
function measureProgress(gaps: Gap[], extra: Trial[]) {
  const byCase = groupBy(extra, ({ id }) => id);
  return gaps.map(({ result, streak }) => {
    const { id } = result;
    const further = byCase.get(id) ?? [];
    const ran = new Map([...further, ...result.trials].map((trial) => [trial.trial, { ...trial, id }]));
    const graded = [...ran.values()].filter(({ status }) => status !== 'error').sort((a, b) => a.trial - b.trial);
    const trials = graded.slice(0, ENTRY_TRIALS);
    const isOver =
      (streak && trials.some(({ status }) => status === 'fail')) ||
      (trials.length < ENTRY_TRIALS && further.filter(({ status }) => status === 'error').length > MAX_ERRORS);
    return {
      id,
      result,
      streak,
      ran,
      trials,
      isOver,
      begun: further.length > 0,
      lacking: ENTRY_TRIALS - trials.length,
    };
  });
}

/**
 * A case is begun only if the allowance can finish it. Its trials stand together, so that a run that is stopped has whole
 * entries to show for what it spent.
 */
export function chooseTrials(gaps: Gap[], extra: Trial[], allowance: number): TrialWanted[] {
  const open = measureProgress(gaps, extra).filter(({ isOver, lacking }) => !isOver && lacking);
  const wanted: TrialWanted[] = [];
  let left = allowance - extra.length;
  for (const { id, streak, ran, lacking } of open.sort((a, b) => Number(b.begun) - Number(a.begun))) {
    if (lacking > left) continue;
    left -= lacking;
    const free = Array.from({ length: ran.size + lacking }, (_, index) => index + 1).filter((trial) => !ran.has(trial));
    wanted.push(...free.slice(0, streak ? 1 : lacking).map((trial) => ({ id, trial })));
  }
  return wanted;
}

/** The entries of the cases that have all their trials. */
export function makeEntries(
  gaps: Gap[],
  extra: Trial[],
  { cases, recorded, thresholds }: { cases: Case[]; recorded?: Baseline; thresholds: Thresholds },
): ProvisionalEntry[] {
  const byId = new Map(cases.map((item) => [item.id, item]));
  const inFile = entriesById(recorded);
  return measureProgress(gaps, extra).flatMap(({ id, result, trials, isOver, lacking }) => {
    const item = byId.get(id);
    if (!item || isOver || lacking) return [];
    // Only the further trials may have some of the agent's own criteria.
    const [history] = buildHistories({
      cases: [{ ...result, critical: false, planned: 1 }],
      trials,
      thresholds,
      sampling: 'fixed',
    });
    const graders = history?.graders ?? result.graders;
    const entry = buildEntry(item, [
      { ...result, graders, trials: trials.map((trial) => ({ ...trial, planned: true })) },
    ]);
    return entry ? [{ entry, over: stampEntry(inFile.get(id), recorded) }] : [];
  });
}
