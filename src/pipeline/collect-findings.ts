import { baselineWarnings, droppedCriteria } from '../gate/baseline-warnings.js';
import type { Finding } from '../schema/results.js';
import type { Measured } from './build-results.js';
import type { Comparison } from './comparison.js';
import { datasetDrift, suiteWarnings, unknownCriteria, wrappedAnswers } from './config-findings.js';
import type { Project } from './project.js';
import type { RunOutcome } from './run-trials.js';
import type { Selection } from './select-trials.js';

/** All that a run has to report: its own stop, the gate's findings, and warnings about the baseline and the suite. */
export function collectFindings(
  project: Project,
  { cases, unselected }: Selection,
  { decision, findings: runFindings, complete }: RunOutcome,
  { baseline, findings: changeFindings = [] }: Comparison,
  measured: Measured,
  compares: boolean,
): Finding[] {
  const { suite } = project;
  const { histories } = decision;
  const stopExplained = runFindings.some(({ level }) => level === 'error');
  const comparisonFindings = () => [
    ...droppedCriteria(histories),
    ...(complete ? unknownCriteria(project, unselected, histories) : []),
    ...(baseline ? baselineWarnings(histories, baseline, suite.cases, measured) : []),
  ];
  return [
    ...runFindings,
    ...decision.findings.filter(({ rule }) => rule !== 'interrupted' || !stopExplained),
    ...changeFindings,
    ...(compares ? comparisonFindings() : []),
    ...datasetDrift(suite, measured.dataset),
    ...suiteWarnings(suite),
    ...wrappedAnswers(suite, cases, histories),
  ];
}
