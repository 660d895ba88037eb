import { groupBy } from '../io/json.js';
import { count, listed } from '../io/text.js';
import type { Results } from '../schema/results.js';

const verdict = (pass: boolean | null): string => (pass === null ? 'no grade' : pass ? 'pass' : 'fail');

/** The grades that flipped, with equal flips told together. */
export function regradeNotes({ regraded }: Results): string[] {
  if (!regraded) return [];
  const { from, flips } = regraded;
  const kinds = groupBy(flips, (flip) => `\`${flip.grade}\` went from ${verdict(flip.from)} to ${verdict(flip.to)}`);
  return [
    `The replies in ${from} were graded again, with no call to the agent, and ${count(flips.length, 'grade')} flipped.`,
    ...Array.from(kinds, ([kind, some]) => {
      const cases = Array.from(
        groupBy(some, ({ id }) => id),
        ([id, { length }]) => (length > 1 ? `${id} (${length} trials)` : id),
      );
      return `${kind} in ${listed(cases, 20)}.`;
    }),
  ];
}
