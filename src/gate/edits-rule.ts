import { count, listed, number } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { type CaseHistory, type GateInput, passedMost } from './case-history.js';
import type { TrialWanted } from './next-trials.js';

// What the gate says of cases that were edited, and of those that can no longer be matched with the baseline.

const UNMATCHED_TRIALS = 3;

const editedAdvice =
  'Fix the agent or the case, or run `npx agent-evals baseline --only-changed` to accept the change.';

/** A failure that involves edited cases says so, as the edit may be its cause. */
export function noteEdits(findings: Finding[], histories: CaseHistory[]): Finding[] {
  const edited = histories.filter((history) => history.edited);
  if (!edited.length) return findings;
  const failing = edited.filter(({ whole }) => whole.outcomes.includes(false));
  const ids = new Set(edited.map(({ item }) => item.id));
  return findings.map((finding) => {
    const { rule, scope, subject, level, message } = finding;
    if (scope === 'case' && ids.has(subject) && rule !== 'safety' && level === 'fail')
      return { ...finding, message: `${message} It was edited since the baseline. ${editedAdvice}` };
    const within = failing.filter(({ item, gated }) =>
      scope === 'holdout' ? item.bank === 'holdout' : gated && (scope !== 'category' || item.category === subject),
    );
    if (rule !== 'rate' || level !== 'fail' || !within.length) return finding;
    return {
      ...finding,
      message: `${message} Of the cases that failed, ${number(within.length)} had been edited since the baseline. ${editedAdvice}`,
    };
  });
}

/**
 * A case whose id and input both changed looks like one case removed and another added. So while cases that used to pass
 * have vanished, new cases that keep failing may be those very cases, broken.
 */
export function unmatchedRule(
  histories: CaseHistory[],
  { baseline, sampling }: GateInput,
): { more: TrialWanted[]; findings: Finding[] } {
  const removed = baseline?.removed ?? [];
  const passing = removed.filter(passedMost);
  const neverPassed = ({ entry, counted, whole }: CaseHistory) =>
    !entry && counted && whole.outcomes.includes(false) && !whole.outcomes.includes(true);
  const failing = passing.length ? histories.filter(neverPassed) : [];
  // As many as used to fail may go on failing.
  if (failing.length <= removed.length - passing.length) return { more: [], findings: [] };
  const more = failing.flatMap(({ item, trials }) =>
    Array.from({ length: UNMATCHED_TRIALS }, (_, index) =>
      trials[index] ? [] : { id: item.id, trial: index + 1 },
    ).flat(),
  );
  if (sampling === 'open' && more.length) return { more, findings: [] };
  const message = `The baseline passed ${count(passing.length, 'case')} that the suite no longer has (${listed(passing.map(({ id }) => id))}), and ${count(failing.length, 'new case')} failed every trial (${listed(failing.map(({ item }) => item.id))}). They may be the same cases. Give the cases ids that stay when their input changes, or run \`npx agent-evals baseline --only-changed\` to accept the change.`;
  return { more: [], findings: [{ rule: 'baseline', level: 'error', subject: 'suite', message }] };
}
