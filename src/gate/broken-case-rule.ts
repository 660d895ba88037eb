import { baselineRate, type Tally } from '../baseline/match.js';
import { byText } from '../io/json.js';
import { THIN_TRIALS } from '../schema/baseline.js';
import type { Change, Finding } from '../schema/results.js';
import { fisher, over, sum } from '../stats/statistics.js';
import { type CaseHistory, failuresIn, type GateInput, graded, type Paired, plannedOutcomes } from './case-history.js';
import { wasReliable } from './grader-subsets.js';
import type { Check } from './rounds.js';
import {
  confirmsToolErrors,
  countFlakyTools,
  describeToolErrors,
  soundTools,
  type ToolSeries,
} from './tool-errors-rule.js';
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

function failuresToConfirm(
  { baselinePasses, baselineTrials }: Tally,
  otherFlaky: number,
  { thresholds, sampling }: GateInput,
): number | undefined {
  if (thresholds.deterministic && sampling === 'fixed') return 1;
  if (thresholds.deterministic && baselinePasses === baselineTrials) return 2;
  return baselineTrials < 3 ? undefined : failuresNeeded(baselinePasses, baselineTrials, otherFlaky);
}

/** What has been found of each suspect series. A case has one for its graders, and one for each of its tools. */
export type SeriesChanges = Map<Paired, Change>;

const describe = (series: Paired | ToolSeries, outcomes: boolean[]): string =>
  'tool' in series
    ? describeToolErrors(series, outcomes)
    : `${series.history.item.id} ${describeOutcomes(outcomes, series)}`;

const unproven = ({ history }: Paired, message: string): Finding => ({
  rule: 'case',
  level: 'warn',
  ...aboutCase(history),
  message,
  unproven: true,
});

/** Errors kept it from being settled, or else a tool was not called in enough trials. */
function leftOpen(series: Paired | ToolSeries): Finding {
  const { history } = series;
  if (!('tool' in series) || history.trials.some((trial) => trial?.status === 'error'))
    return unsettled(aboutCase(history), history.item.id);
  return unproven(series, `${describe(series, graded(series, Infinity))}. Too few trials called it to confirm that.`);
}

/** Recorded replies cannot confirm a suspect. One that has failed before is only listed. */
function lacksRows(series: Paired, outcomes: boolean[], needed: number | undefined): Finding | 'closed' {
  if (series.baselinePasses < series.baselineTrials) return 'closed';
  const fix = needed
    ? `${needed} rows of this case would settle whether it broke`
    : `The baseline is too thin for any number of rows to settle whether it broke, so record it from ${THIN_TRIALS} rows or more`;
  return unproven(
    series,
    `${describe(series, outcomes)}. ${fix}. If the agent always answers alike, set \`deterministic: true\` in thresholds.yml.`,
  );
}

function suspectCheck(series: Paired, otherFlaky: number, input: GateInput, changes: SeriesChanges): Check | undefined {
  const { history, baselinePasses, baselineTrials } = series;
  const needed = failuresToConfirm(series, otherFlaky, input);
  const planned = plannedOutcomes(series);
  // With more planned trials than are needed, the case is judged on all of them, whichever failed first.
  const useAllPlanned = needed !== undefined && planned.length > needed;
  if (!useAllPlanned && planned[0]) return undefined;
  changes.set(series, 'suspect');
  const enough = needed ?? TRIALS_WITH_THIN_BASELINE;
  return {
    unsettled: leftOpen(series),
    wants: ({ suspectTrials }) => [[series, Math.min(suspectTrials, enough)]],
    analyse(_round, sample) {
      const outcomes = useAllPlanned ? planned : sample.outcomes(series).slice(0, enough);
      const failures = failuresIn(outcomes);
      const couldBeChance = () =>
        over(fisher(baselinePasses, baselineTrials, failures, outcomes.length), CASE_ALPHA / (1 + otherFlaky));
      if (failures < outcomes.length && (!useAllPlanned || couldBeChance())) {
        // A slip on one grader or one tool does not change what the case is as a whole.
        if (series === history.compared) changes.set(series, 'flaky');
        else changes.delete(series);
        return 'closed';
      }
      if (input.sampling === 'fixed' && (needed === undefined || outcomes.length < needed))
        return lacksRows(series, outcomes, needed);
      if (outcomes.length < enough) return 'blocked';
      const summary = describe(series, outcomes);
      if (needed === undefined) {
        const message = `${summary}, which is too little to prove that it broke. Record more trials with \`npx agent-evals baseline\` on the base branch.`;
        return unproven(series, message);
      }
      changes.set(series, 'broke');
      return { rule: 'case', level: 'fail', ...aboutCase(history), message: `${summary}.` };
    },
  };
}

const wasFlaky = ({ baselinePasses, baselineTrials }: Tally): boolean =>
  baselinePasses > 0 && baselinePasses < baselineTrials;

const couldBeLucky = ({ compared, guarded }: CaseHistory): boolean =>
  [compared, guarded].some((series) => series && wasFlaky(series));

/** A check for each reliable series that failed, the most reliable first. Each notes in `changes` what it finds. */
export function suspectChecks(histories: CaseHistory[], input: GateInput, changes: SeriesChanges): Check[] {
  const gated = histories.filter((history) => history.gated);
  const flaky = gated.filter(couldBeLucky).length;
  const tools = confirmsToolErrors(input.thresholds) ? gated.flatMap(soundTools) : [];
  const flakyTools = tools.length && sum(gated, countFlakyTools);
  const otherFlaky = (series: Paired) => flaky - Number(wasFlaky(series)) + ('tool' in series ? flakyTools : 0);
  return [...gated.flatMap(({ guarded }) => guarded ?? []), ...tools]
    .filter((series) => wasReliable(series) && plannedOutcomes(series).includes(false))
    .sort(
      (a, b) =>
        baselineRate(b) - baselineRate(a) ||
        b.baselineTrials - a.baselineTrials ||
        byText(a.history.item.id, b.history.item.id),
    )
    .flatMap((series) => suspectCheck(series, otherFlaky(series), input, changes) ?? []);
}

const gravity: Change[] = ['flaky', 'suspect', 'broke'];

/** The gravest thing that was found of each case. */
export const caseChanges = (changes: SeriesChanges): Map<CaseHistory, Change> =>
  new Map(
    [...changes]
      .sort(([, a], [, b]) => gravity.indexOf(a) - gravity.indexOf(b))
      .map(([{ history }, change]) => [history, change]),
  );
