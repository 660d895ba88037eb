import { describeChangedDependencies } from '../../baseline/dependencies.js';
import { baselineWarnings, droppedCriteria } from '../../gate/baseline-warnings.js';
import { count, listed } from '../../io/text.js';
import type { Baseline } from '../../schema/baseline.js';
import type { Finding } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import type { RunOutcome } from '../collect/collect.js';
import type { PlannedRun } from '../plan/plan-run.js';
import { bareHistories, wrappedAnswers } from './answer-findings.js';
import { datasetDrift, revealedHoldout, suiteWarnings, unknownCriteria } from './config-findings.js';
import { lostEntryFindings } from './guards.js';
import { judgeWarnings } from './judge-findings.js';
import type { Measured } from './results.js';

/** All that a run has to report: its own stop, the gate's findings, and warnings about the baseline and the suite. */
export function listFindings(
  run: PlannedRun,
  { decision, findings: runFindings, complete }: RunOutcome,
  measured: Measured,
): Finding[] {
  const { project, mode, selection, applied } = run;
  const { cases, unselected, picked } = selection;
  const baseline = applied?.baseline;
  const { suite } = project;
  const { histories } = decision;
  const stopExplained = runFindings.some(({ level }) => level === 'error');
  const comparisonFindings = () => [
    ...droppedCriteria(histories),
    ...(complete ? unknownCriteria(project, unselected, histories) : []),
    ...(baseline ? baselineWarnings(histories, baseline, measured) : []),
    ...changedDependencies(decision.findings, baseline, measured),
    ...selection.findings,
    ...lostEntryFindings(run, measured),
    ...(picked ? [] : missingRecordings(suite, baseline)),
  ];
  return [
    ...runFindings,
    ...decision.findings.filter(({ rule }) => rule !== 'interrupted' || !stopExplained),
    ...(applied?.findings ?? []),
    ...(mode.compares && !selection.skipped ? comparisonFindings() : []),
    ...(selection.skipped ? [] : judgeWarnings(project)),
    ...datasetDrift(suite, measured.dataset),
    ...revealedHoldout(suite, cases),
    ...suiteWarnings(suite),
    ...wrappedAnswers(suite, cases, histories),
    ...bareHistories(cases, histories),
  ];
}

/** Lockfiles change every week, so this is said only beside a failure. */
function changedDependencies(found: Finding[], baseline: Baseline | undefined, measured: Measured): Finding[] {
  const isRed = found.some(({ level }) => level === 'fail');
  const message = isRed && describeChangedDependencies(baseline?.dependencies, measured.dependencies);
  return message ? [{ rule: 'baseline', level: 'warn', subject: 'dependencies', message }] : [];
}

/** Where the recorded rows are the cases, a harness that died early looks like a smaller suite. */
function missingRecordings({ recorded, settings }: Suite, baseline: Baseline | undefined): Finding[] {
  const ids = (recorded && settings.cases === undefined && baseline?.removed?.map(({ id }) => id)) || [];
  const message = `The recorded file has no row for ${count(ids.length, 'case')} of the baseline (${listed(ids)}), so its run may have been cut short. If they were removed on purpose, run \`npx agent-evals baseline --only-changed\`.`;
  return ids.length ? [{ rule: 'errors', level: 'error', subject: 'suite', message }] : [];
}
