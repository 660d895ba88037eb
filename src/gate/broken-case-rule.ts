import { baselineRate, type Tally } from '../baseline/match.js';
import { byText } from '../io/json.js';
import type { Change } from '../schema/results.js';
import { fisher, over } from '../stats/statistics.js';
import { type CaseHistory, failuresIn, type GateInput, type Paired, plannedOutcomes } from './case-history.js';
import type { Check } from './rounds.js';
import { aboutCase, describeOutcomes, unsettled } from './wording.js';

// Where it is decided that a case broke: it used to pass, and now fails more often than chance explains.
// The `literal` and `majority` modes use no statistics, and have their own rule in face-value-modes.ts.

const CASE_ALPHA = 0.01;
const MAX_FAILURES_NEEDED = 30;
/** A suspect whose baseline is too thin to prove anything still gets this many trials to clear itself. */
const TRIALS_WITH_THIN_BASELINE = 8;

/** How many straight failures chance cannot explain, when each of `otherFlaky` cases could have failed by chance too. */
export function failuresNeeded(baselinePasses: number, baselineTrials: number, otherFlaky: number): number | undefined {
  for (let failures = 2; failures <= MAX_FAILURES_NEEDED; failures++)
    if (!over(fisher(baselinePasses, baselineTrials, failures, failures), CASE_ALPHA / (1 + otherFlaky)))
      return failures;
  return undefined;
}

/** Whether a case passed often enough in the baseline for one failure to make it a suspect. */
export const wasReliable = ({ baselinePasses, baselineTrials }: Tally): boolean =>
  5 * baselinePasses >= 3 * baselineTrials;

function failuresToConfirm(
  { baselinePasses, baselineTrials }: Tally,
  otherFlaky: number,
  { thresholds, sampling }: GateInput,
): number | undefined {
  if (thresholds.deterministic && sampling === 'fixed') return 1;
  if (thresholds.deterministic && baselinePasses === baselineTrials) return 2;
  return baselineTrials < 3 ? undefined : failuresNeeded(baselinePasses, baselineTrials, otherFlaky);
}

function suspectCheck(
  series: Paired,
  otherFlaky: number,
  input: GateInput,
  changes: Map<CaseHistory, Change>,
): Check | undefined {
  const { history, baselinePasses, baselineTrials } = series;
  const needed = failuresToConfirm(series, otherFlaky, input);
  const planned = plannedOutcomes(series);
  // With more planned trials than are needed, the case is judged on all of them, whichever failed first.
  const useAllPlanned = needed !== undefined && planned.length > needed;
  if (!useAllPlanned && planned[0]) return undefined;
  changes.set(history, 'suspect');
  const enough = needed ?? TRIALS_WITH_THIN_BASELINE;
  return {
    unsettled: unsettled(aboutCase(history), history.item.id),
    wants: ({ suspectTrials }) => [[series, Math.min(suspectTrials, enough)]],
    analyse(_round, sample) {
      const outcomes = useAllPlanned ? planned : sample.outcomes(series).slice(0, enough);
      const failures = failuresIn(outcomes);
      const couldBeChance = () =>
        over(fisher(baselinePasses, baselineTrials, failures, outcomes.length), CASE_ALPHA / (1 + otherFlaky));
      if (failures < outcomes.length && (!useAllPlanned || couldBeChance())) {
        changes.set(history, 'flaky');
        return 'closed';
      }
      // Recorded replies cannot confirm it, so it is only listed.
      if (input.sampling === 'fixed' && (needed === undefined || outcomes.length < needed)) return 'closed';
      if (outcomes.length < enough) return 'blocked';
      const summary = `${history.item.id} ${describeOutcomes(outcomes, series)}`;
      if (needed === undefined) {
        const message = `${summary}, which is too little to prove that it broke. Record more trials with \`npx agent-evals baseline\` on the base branch.`;
        return { rule: 'case', level: 'warn', ...aboutCase(history), message, unproven: true };
      }
      changes.set(history, 'broke');
      return { rule: 'case', level: 'fail', ...aboutCase(history), message: `${summary}.` };
    },
  };
}

const wasFlaky = ({ baselinePasses, baselineTrials }: Tally): boolean =>
  baselinePasses > 0 && baselinePasses < baselineTrials;

/** A check for each reliable case that failed, the most reliable first. Each notes in `changes` what it finds. */
export function suspectChecks(histories: CaseHistory[], input: GateInput, changes: Map<CaseHistory, Change>): Check[] {
  const compared = histories.flatMap((history) => (history.gated ? (history.compared ?? []) : []));
  const flaky = compared.filter(wasFlaky).length;
  return compared
    .filter((series) => wasReliable(series) && plannedOutcomes(series).includes(false))
    .sort(
      (a, b) =>
        baselineRate(b) - baselineRate(a) ||
        b.baselineTrials - a.baselineTrials ||
        byText(a.history.item.id, b.history.item.id),
    )
    .flatMap((series) => suspectCheck(series, flaky - Number(wasFlaky(series)), input, changes) ?? []);
}
