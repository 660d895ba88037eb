import { canonical, groupBy } from '../io/json.js';
import { clip, count, listed } from '../io/text.js';
import type { Blame, Results } from '../schema/results.js';

export const BLAME_ICON = '🔎';

const QUOTED_CHARACTERS = 200;
const CONTEXT_CHARACTERS = 60;
const CASES_NAMED = 5;

type Change = Blame['changes'][number];
type Place = Pick<Change, 'file' | 'line'>;

/** A long text, such as a tool's definition, is quoted from shortly before its first difference. */
export function quoteChange({ before, after, moved }: Change): string {
  let same = 0;
  while (!moved && same < before.length && before[same] === after[same]) same++;
  const isLong = Math.max(before.length, after.length) > QUOTED_CHARACTERS;
  const from = isLong ? Math.max(0, same - CONTEXT_CHARACTERS) : 0;
  const quote = (text: string) =>
    `\`${from ? '…' : ''}${clip(text.slice(from).replaceAll('`', "'").replace(/\s+/g, ' ').trim(), QUOTED_CHARACTERS)}\``;
  if (moved) return `Moved: ${quote(after || before)}`;
  if (!after.trim()) return `Removed: ${quote(before)}`;
  return before.trim() ? `${quote(before)} → ${quote(after)}` : `Added: ${quote(after)}`;
}

function nameChange({ where, after, moved, file, line }: Change, here?: Place): string {
  if (!file) return `${here ? 'a' : 'this'} change to the ${where}`;
  const kind = moved ? 'move in' : after.trim() ? 'line of' : 'deletion in';
  if (!here) return `this ${kind} ${file}`;
  return here.file === file && here.line === line ? `this ${kind} ${file}` : `the change at ${file}:${line ?? 1}`;
}

/** One sentence about cases that have the same answer. `here` is the line on which it is shown, if it is on one. */
export function describeBlame(entries: [Blame, ...Blame[]], here?: Place): string {
  const [{ outcome, changes, reason = 'the search did not settle' }] = entries;
  const each = (say: (entry: Blame) => string) => listed(entries.map(say), CASES_NAMED);
  const id = (entry: Blame) => clip(entry.case, 60);
  if (outcome === 'undecided') return `Blame is undecided for ${each(id)}, because ${reason}.`;
  if (outcome === 'found') {
    const undone =
      here || changes.length === 1
        ? changes.map((change) => nameChange(change, here)).join(' and ')
        : `these ${changes.length} changes together`;
    return `Undoing ${undone} makes ${each((entry) => `${id(entry)} pass ${entry.passed} of ${entry.trials}`)}.`;
  }
  const cause = 'the cause is elsewhere: in code, a tool or the provider';
  if (!changes.length)
    return `The model’s instructions, tools and settings are as on the default branch for ${each(id)}, so ${cause}.`;
  const all = changes.length > 1 ? `all ${count(changes.length, 'change')}` : 'the one change';
  return `With ${all} undone, ${each((entry) => `${id(entry)} still fails ${entry.trials - entry.passed} of ${entry.trials}`)}, so ${cause}.`;
}

function quoteWithPlace(change: Change, among: number): string {
  const { where, file, line = 1 } = change;
  const place = among === 1 ? file && `Line ${line}` : file ? `${file}:${line}` : `In the ${where}`;
  return `${place ? `${place}: ` : ''}${quoteChange(change).replace(/^\w/, (letter) => (place ? letter.toLowerCase() : letter))}`;
}

/** What blame found. Cases with the same answer share a note. */
export const blameNotes = ({ blame = [] }: Results): string[] =>
  [...groupBy(blame, ({ outcome, changes, reason }) => canonical([outcome, changes, reason])).values()].flatMap(
    ([first, ...rest]) => {
      if (!first) return [];
      const named = first.outcome === 'found' ? first.changes : [];
      const quotes = named.map((change) => quoteWithPlace(change, named.length));
      return `${describeBlame([first, ...rest])} ${quotes.join('; ')}`.trim();
    },
  );
