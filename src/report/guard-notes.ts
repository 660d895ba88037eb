import { count, number, shellWord } from '../io/text.js';
import type { Results } from '../schema/results.js';

/** How many cases could break without turning a run red, and what to do about it. */
export function guardNotes({ summary: { guarded }, suite, run }: Results): string[] {
  if (!guarded?.unguarded) return [];
  const { recorded, provisional, unguarded } = guarded;
  const record = `\`npx agent-evals baseline ${shellWord(suite.path)}\``;
  const fix = run.provisional
    ? `The default branch’s next runs make provisional entries, or you can run ${record} now.`
    : `Run ${record}, or set \`provisional: true\` in thresholds.yml to have the default branch do it.`;
  return [
    `${number(unguarded)} of ${count(recorded + provisional + unguarded, 'case')} ${unguarded === 1 ? 'is' : 'are'} unguarded, with no baseline entry that could prove every break. ${fix}`,
  ];
}
