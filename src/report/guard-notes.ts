import { count, number, shellWord } from '../io/text.js';
import type { Results } from '../schema/results.js';

/** How many cases could break without turning a run red, and what to do about it. */
export function guardNotes({ summary: { guarded }, suite, run, baseline }: Results): string[] {
  if (!guarded?.unguarded) return [];
  const { recorded, provisional, unguarded } = guarded;
  const record = `\`npx agent-evals baseline ${shellWord(suite.path)}\``;
  // This is the first note that a newcomer reads.
  if (!baseline && !recorded && !provisional && run.provisional)
    return [
      `There is no baseline yet, so nothing shows whether ${unguarded === 1 ? 'this case' : `these ${number(unguarded)} cases`} got worse. To record how often each passes today, run ${record}, or let the workflow do it on a push to the default branch.`,
    ];
  const fix = run.provisional
    ? `The default branch’s next runs make provisional entries, or you can run ${record} now.`
    : `Run ${record}, or set \`provisional: true\` in thresholds.yml to have the default branch do it.`;
  return [
    `${number(unguarded)} of ${count(recorded + provisional + unguarded, 'case')} ${unguarded === 1 ? 'is' : 'are'} unguarded, with no baseline entry that could prove every break. ${fix}`,
  ];
}
