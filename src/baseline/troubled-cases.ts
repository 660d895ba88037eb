import { type Baseline, entriesById } from '../schema/baseline.js';
import { inGatedBank } from '../schema/case.js';
import type { CaseResult, Finding, Results } from '../schema/results.js';

const isFall = ({ rule, level, unproven }: Finding): boolean =>
  ['case', 'critical', 'rate', 'score', 'reliability', 'inherited'].includes(rule) &&
  (level === 'fail' || unproven === true);

function covers({ scope, subject }: Finding, item: CaseResult): boolean {
  if (scope === 'case') return subject === item.id;
  if (scope === 'holdout') return item.bank === 'holdout';
  if (item.quarantined || !inGatedBank(item)) return false;
  if (scope === 'criterion') return item.graders.some(({ name }) => name === subject);
  return scope !== 'category' || subject === item.category;
}

/**
 * The cases that a run found broken, suspect, inherited or in a group that fell. Pooling them would make that normal.
 * Where it only graded again the very replies that an entry was recorded from, the agent has not changed.
 */
export function findTroubledCases({ cases, findings, regraded, run }: Results, baseline?: Baseline): string[] {
  const falls = findings.filter(isFall);
  const entries = entriesById(baseline);
  const hasSameReplies = ({ id }: CaseResult) =>
    regraded && entries.has(id) && (entries.get(id)?.origin?.run ?? baseline?.runs?.[0]) === run.id;
  return cases
    .filter((item) => ['broke', 'suspect'].includes(item.change) || falls.some((finding) => covers(finding, item)))
    .filter((item) => !hasSameReplies(item))
    .map(({ id }) => id);
}
