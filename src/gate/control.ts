import { baselineRate, matchEntry, tallyBaseline } from '../baseline/match.js';
import { collectScores, findScores } from '../baseline/scores.js';
import { distinct, own } from '../io/json.js';
import { listed } from '../io/text.js';
import type { Baseline, BaselineEntry, Metric } from '../schema/baseline.js';
import type { Finding } from '../schema/results.js';
import { mean, over } from '../stats/statistics.js';
import {
  buildHistories,
  type CaseHistory,
  type GateInput,
  graded,
  passShare,
  plannedOutcomes,
  type Series,
} from './case-history.js';
import type { Decision, Gate } from './gate.js';
import { wasReliable } from './grader-subsets.js';
import { about, buildGroups, capitalisedTitle, type Group, ratedSeries } from './groups.js';
import { breadthFirst } from './next-trials.js';
import { gatedScores } from './score-rule.js';
import { pairedScores, type ScoredCriterion, scoreLoss } from './scores.js';
import { soundTools } from './tool-errors-rule.js';
import { usageRule } from './usage-rule.js';
import { aboutCase } from './wording.js';

// The control is a run of the same suite on a change's base. What was already broken there is not the change's fault.

export const CONTROL_TRIALS = 8;
/** Errors are made up for, but not without end. */
const MAX_CONTROL_TRIALS = 12;

const isFailure = ({ level }: Finding): boolean => level === 'fail';

const isAbout =
  ({ scope, name }: Group) =>
  (finding: Finding) =>
    finding.rule === 'rate' && finding.scope === scope && finding.subject === name;

const isAboutScore =
  ({ name }: ScoredCriterion) =>
  ({ rule, subject }: Finding) =>
    rule === 'score' && subject === name;

/** Every suspect that was not cleared, and every case of a group whose rate or score fell. */
function findSuspectCases({ findings, histories, changes }: Decision, input: GateInput): CaseHistory[] {
  const failures = findings.filter(isFailure);
  if (!failures.length) return [];
  const fallen = buildGroups(histories, input).filter((group) => failures.some(isAbout(group)));
  const suspects = histories.filter((history) => ['broke', 'suspect'].includes(changes.get(history) ?? ''));
  const lower = gatedScores(histories, input.thresholds).filter((criterion) => failures.some(isAboutScore(criterion)));
  const series: Series[] = [...fallen.flatMap(({ compared }) => compared), ...lower.flatMap(pairedScores)];
  return distinct([...suspects, ...series.map(({ history }) => history)]);
}

/** Gates as usual. If the run is red, it then gathers the trials that can replace the baseline's. */
export const asControl =
  (gate: Gate): Gate =>
  (input) => {
    const decision = gate(input);
    if ('more' in decision) return decision;
    const suspects = findSuspectCases(decision, input);
    const lacking = ({ whole }: CaseHistory) => Math.max(0, CONTROL_TRIALS - graded(whole, Infinity).length);
    const more = suspects.flatMap((history) =>
      Array.from({ length: MAX_CONTROL_TRIALS }, (_, index) => ({ id: history.item.id, trial: index + 1 }))
        .filter(({ trial }) => !history.trials[trial - 1])
        .slice(0, lacking(history)),
    );
    if (more.length && input.sampling === 'open') return { more: breadthFirst(more) };
    return { ...decision, extended: suspects.filter((history) => !lacking(history)).map(({ item }) => item.id) };
  };

export interface Control {
  /** Which run it is, in words. */
  source: string;
  /** What failed there. */
  failures: Finding[];
  /** For each extended case, an entry made from the control's trials. */
  entries: Map<string, BaselineEntry>;
  /** For each case, the control's means of each measure whose rule broke there. */
  means: Map<string, Pick<BaselineEntry, Metric | 'listCost'>>;
}

/** A critical case keeps its own entry, and floors go on looking at `recordedRate`, because neither is ever excused. */
function replaceEntries(baseline: Baseline, { entries, means }: Control, { cases, thresholds }: GateInput): Baseline {
  const critical = new Set([...thresholds.critical, ...cases.filter((item) => item.critical).map(({ id }) => id)]);
  return {
    ...baseline,
    cases: baseline.cases.map((entry) => {
      const source = (critical.has(entry.id) ? undefined : entries.get(entry.id)) ?? entry;
      const { passed, trials, failed, ungraded, graders, optional, toolErrors } = source;
      const recordedRate = entries.has(entry.id) ? entry.passed / entry.trials : undefined;
      return {
        ...entry,
        passed,
        trials,
        failed,
        ungraded,
        graders,
        optional,
        toolErrors,
        scores: collectScores(graders, (key) => findScores(source, key) ?? findScores(entry, key)),
        recordedRate,
        ...means.get(entry.id),
      };
    }),
  };
}

/** A red run confirms only its first suspects, so a case also counts as broken if the control never passed it. */
function neverPassed(history: CaseHistory, entry: BaselineEntry): boolean {
  const { item, graders, guarded } = history;
  const part = guarded?.onlyGraders && tallyBaseline(matchEntry(entry, item.hash, graders), guarded.onlyGraders);
  if (guarded && wasReliable(guarded) && !(part ? part.baselinePasses : entry.passed)) return true;
  return soundTools(history).some(({ tool }) => {
    const record = own(entry.toolErrors, tool);
    return record !== undefined && record.erred?.length === record.called;
  });
}

/** The control's broken cases that this run has graded. Only planned trials count, so no later round changes the answer. */
interface Broken {
  failing: CaseHistory[];
  passing: CaseHistory[];
}

function findBroken({ failures, entries }: Control, histories: CaseHistory[]): Broken {
  const confirmed = new Set(failures.filter(({ rule }) => rule === 'case').map(({ subject }) => subject));
  const broken = histories.filter((history) => {
    const entry = entries.get(history.item.id);
    return entry && (confirmed.has(history.item.id) || neverPassed(history, entry));
  });
  const outcomes = (history: CaseHistory) =>
    history.guarded ? [history.guarded, ...soundTools(history)].flatMap(plannedOutcomes) : [];
  return {
    failing: broken.filter((history) => outcomes(history).includes(false)),
    passing: broken.filter((history) => outcomes(history).length && !outcomes(history).includes(false)),
  };
}

/** A control from an hour in which a service was down would excuse whatever a change breaks afterwards. */
const isOutdated = ({ passing, failing }: Broken): boolean => passing.length >= 2 && passing.length > failing.length;

function whyNotUsed({ source }: Control, { passing, failing }: Broken): Finding {
  const why = `The control was not used, because ${passing.length} of the ${passing.length + failing.length} cases that were broken on ${source} now pass, as they would after an outage there.`;
  const fix = ` The others (${listed(failing.map(({ item }) => item.id))}) are therefore compared with the baseline. If it was an outage, run the base branch again to see whether they still fail there. If this change is a partial fix, fix them too, or list them under \`quarantine\` in thresholds.yml until they are fixed.`;
  return { rule: 'baseline', level: 'warn', subject: 'control', message: failing.length ? why + fix : why };
}

/** What broke in the control and still fails, measured against the recorded baseline. */
function findInherited(control: Control, cases: CaseHistory[], histories: CaseHistory[], input: GateInput): Finding[] {
  const inherited = (about: Pick<Finding, 'scope' | 'subject'>, what: string): Finding => ({
    rule: 'inherited',
    level: 'warn',
    ...about,
    unproven: true,
    message: `${what} on ${control.source}, before this change. Fix that branch, or record the baseline again.`,
  });
  const rateNow = (series: Series) => passShare(plannedOutcomes(series));
  const groups = buildGroups(histories, input).filter((group) => {
    const ran = ratedSeries(group).filter((series) => plannedOutcomes(series).length);
    return (
      control.failures.some(isAbout(group)) &&
      ran.length > 0 &&
      over(mean(ran, baselineRate) - mean(ran, rateNow), group.tolerance / 2)
    );
  });
  const scores = gatedScores(histories, input.thresholds).filter(
    (criterion) =>
      control.failures.some(isAboutScore(criterion)) &&
      over(scoreLoss(criterion, pairedScores(criterion)), criterion.tolerance / 2),
  );
  const rises = usageRule(histories, input).findings.filter(({ rule }) =>
    control.failures.some((finding) => finding.rule === rule),
  );
  return [
    ...cases.map((history) => inherited(aboutCase(history), `${history.item.id} was already broken`)),
    ...groups.map((group) => inherited(about(group), `${capitalisedTitle(group)} had already fallen`)),
    ...scores.map(({ name }) =>
      inherited({ scope: 'criterion', subject: name }, `The score of \`${name}\` was already worse`),
    ),
    ...rises.map(({ rule, scope, subject }) =>
      inherited({ scope, subject }, `The ${rule} of a trial had already risen`),
    ),
  ];
}

/** The ordinary gate, run once, against a baseline in which the control's trials replace the recorded ones. */
export const withControl =
  (gate: Gate, control: Control): Gate =>
  (input) => {
    const histories = buildHistories(input);
    const broken = findBroken(control, histories);
    const outdated = isOutdated(broken);
    const { baseline } = input;
    const decision = gate(
      outdated || !baseline ? input : { ...input, baseline: replaceEntries(baseline, control, input) },
    );
    if ('more' in decision) return decision;
    const added = outdated ? [whyNotUsed(control, broken)] : findInherited(control, broken.failing, histories, input);
    return { ...decision, findings: [...decision.findings, ...added] };
  };
