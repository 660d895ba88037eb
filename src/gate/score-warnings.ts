import { own } from '../io/json.js';
import { count, listed } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { scoreToleranceOf, type Thresholds } from '../schema/thresholds.js';
import { over } from '../stats/statistics.js';
import { type CaseHistory, trialsRun } from './case-history.js';
import { chanceOfFall, fallFinding, listScored } from './score-rule.js';
import { meanScore, pairedScores, type ScoredCriterion, scoreLoss } from './scores.js';

/** A smaller fall gives no warning. Where scores go beyond 1, it is a share of the baseline's. */
const NOTABLE_FALL = 0.05;
const WARNING_ALPHA = 0.01;

/** A clear fall in the planned trials. It asks for no trial, and leaves the verdict alone. */
function clearFall(criterion: ScoredCriterion, alpha: number, tolerance: number | undefined): Finding[] {
  const cases = pairedScores(criterion);
  const notable = NOTABLE_FALL * Math.max(1, Math.abs(meanScore(cases, 'before')));
  if (!over(scoreLoss(criterion, cases), notable) || over(chanceOfFall(criterion, cases), alpha)) return [];
  const ending =
    tolerance === undefined
      ? '. Set its `scoreTolerance` under `criteria` in thresholds.yml to gate on that.'
      : `. The gate did not find it past its \`scoreTolerance\` of ${tolerance}.`;
  return [fallFinding(criterion, cases, 'warn', ending)];
}

/** A `scoreTolerance` that holds no case at all makes the run inconclusive. */
function notApplied(criterion: ScoredCriterion): Finding[] {
  const { name, cases } = criterion;
  const compared = new Set(pairedScores(criterion).map(({ history }) => history));
  const wasGraded = (history: CaseHistory) =>
    trialsRun(history, history.item.planned).some(({ status, grades }) => {
      const grade = grades.find((each) => each.name === name);
      return status !== 'error' && grade !== undefined && grade.pass !== null;
    });
  const left = cases.filter(({ history }) => !compared.has(history) && wasGraded(history));
  const silent = left.filter(({ before }) => before.length);
  // New cases and graders have a warning of their own.
  const unrecorded = left.filter(
    ({ before, history }) => !before.length && (!compared.size || history.shared.has(name)),
  );
  const some = (series: typeof cases) =>
    `${count(series.length, 'case')} (${listed(series.map(({ history }) => history.item.id))})`;
  return [
    unrecorded.length > 0 &&
      `to ${some(unrecorded)}, as the baseline has no such scores. Record them with \`npx agent-evals baseline\`.`,
    silent.length > 0 && `to ${some(silent)}, where the grader no longer gives a score. Make it return one again.`,
    !cases.length && 'to any case, as that grader gives no score. Use `tolerance` to gate on its pass rate.',
  ].flatMap((why): Finding[] => {
    if (!why) return [];
    const message = `The \`scoreTolerance\` of \`${name}\` was not applied ${why}`;
    const unproven = !compared.size || undefined;
    return [{ rule: 'config', level: 'warn', scope: 'criterion', subject: name, message, unproven }];
  });
}

/** The clear falls that are not among the findings yet, and each `scoreTolerance` that could not be applied. */
export function scoreWarnings(histories: CaseHistory[], thresholds: Thresholds, findings: Finding[]): Finding[] {
  const scored = listScored(histories);
  const isNamed = (name: string) => own(thresholds.criteria, name)?.scoreTolerance !== undefined;
  const gaveVerdict = (name: string) =>
    histories.some(
      (history) =>
        history.gated &&
        trialsRun(history).some(({ grades }) => grades.some((grade) => grade.name === name && grade.pass !== null)),
    );
  const unscored = Object.keys(thresholds.criteria)
    .filter((name) => isNamed(name) && !scored.some((criterion) => criterion.name === name) && gaveVerdict(name))
    .map((name) => ({ name, lowerIsBetter: false, cases: [] }));
  return [...scored, ...unscored].flatMap((criterion) => {
    const tolerance = scoreToleranceOf(thresholds, criterion.name);
    const isFound = findings.some(({ rule, subject }) => rule === 'score' && subject === criterion.name);
    return [
      ...(isFound ? [] : clearFall(criterion, WARNING_ALPHA / scored.length, tolerance)),
      ...(tolerance === undefined ? [] : notApplied(criterion)),
    ];
  });
}
