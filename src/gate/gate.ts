import type { Change, Finding } from '../schema/results.js';
import { completed } from '../schema/trial.js';
import { buildHistories, type CaseHistory, type GateInput } from './case-history.js';
import { discardFindings } from './discards-rule.js';
import { noteEdits, unmatchedRule } from './edits-rule.js';
import { errorFindings, nothingCompleted } from './errors-rule.js';
import { evidenceRules } from './evidence-mode.js';
import { faceValueRules } from './face-value-modes.js';
import { perfectFloorFindings } from './floor-rule.js';
import { buildGroups } from './groups.js';
import { improvementsIn } from './improvements.js';
import { breadthFirst, missingPlanned, type Sample, type TrialWanted } from './next-trials.js';
import { reliabilityFindings } from './reliability-rule.js';
import { safetyFindings } from './safety-rule.js';
import { scoreWarnings } from './score-warnings.js';
import { confirmsToolErrors, toolErrorWarnings, unmarkedToolWarnings } from './tool-errors-rule.js';
import { uncoveredFindings } from './uncovered-rule.js';
import { usageRule } from './usage-rule.js';

export interface Decision {
  findings: Finding[];
  improvements: string[];
  histories: CaseHistory[];
  /** The cases that the rules found broken, suspect or flaky. */
  changes: Map<CaseHistory, Change>;
  /** In a control: the cases that have enough trials to replace their baseline entries. */
  extended?: string[];
}

/** Given the trials so far, a gate asks for more, or gives what it found. It keeps no state between calls. */
export type Gate = (input: GateInput) => { more: TrialWanted[] } | Decision;

/** A decision that applies no rule but that some trial completed. */
export function ungated(input: GateInput): Decision {
  const histories = buildHistories(input);
  const findings =
    input.trials.length && !input.trials.some(completed) ? [nothingCompleted(input.trials, histories)] : [];
  return { findings, improvements: [], histories, changes: new Map() };
}

/** Asks for the planned trials and no others, as for a shard or a baseline. */
export const plannedOnly: Gate = (input) => {
  const more = input.sampling === 'stopped' ? [] : missingPlanned(input);
  return more.length ? { more: breadthFirst(more) } : ungated(input);
};

/** Applies every rule. Each has a file of its own, named after it. */
export const gate: Gate = (input) => {
  const opening = plannedOnly(input);
  if ('more' in opening || opening.findings.length) return opening;
  const { histories } = opening;
  const { thresholds } = input;
  const groups = buildGroups(histories, input);
  const onAnyTrial = (sample?: Sample) => [
    ...safetyFindings(histories, sample),
    ...perfectFloorFindings(groups, sample),
  ];
  const usage = usageRule(histories, input);
  if (usage.more.length && input.sampling === 'open') return { more: breadthFirst(usage.more) };
  const beforeRounds = [...reliabilityFindings(histories, thresholds), ...usage.findings];
  const otherRuleFailed = (sample: Sample) =>
    beforeRounds.some(({ level }) => level === 'fail') || onAnyTrial(sample).length > 0;

  const ruling =
    thresholds.mode === 'evidence' && histories.some(({ counted }) => counted)
      ? evidenceRules(histories, groups, input, otherRuleFailed)
      : faceValueRules(histories, groups, input);
  if ('more' in ruling) return { more: breadthFirst(ruling.more) };
  const unmatched = unmatchedRule(histories, input);
  if (unmatched.more.length) return { more: breadthFirst(unmatched.more) };

  const findings = [
    ...onAnyTrial(),
    ...noteEdits(ruling.findings, histories),
    ...(confirmsToolErrors(thresholds) ? [] : toolErrorWarnings(histories)),
    ...unmarkedToolWarnings(histories),
    ...scoreWarnings(histories, thresholds, ruling.findings),
    ...unmatched.findings,
    ...beforeRounds,
    ...errorFindings(histories, groups, thresholds, ruling.sample),
    ...uncoveredFindings(histories, groups),
    ...discardFindings(histories),
  ];
  if (ruling.stoppedEarly || usage.more.length || (input.sampling === 'stopped' && missingPlanned(input).length)) {
    findings.push({
      rule: 'interrupted',
      level: 'error',
      subject: 'suite',
      message: 'The run ended before the gate had every trial that it needs.',
    });
  }
  return { findings, improvements: improvementsIn(groups, ruling.sample), histories, changes: ruling.changes };
};
