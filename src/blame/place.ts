import { diffArrays } from 'diff';
import { isObject, tryJson } from '../io/json.js';
import type { Blame } from '../schema/results.js';
import { findText, type Span } from './find-text.js';

type Edit = Pick<Blame['changes'][number], 'before' | 'after' | 'moved'>;

/** A file that the change under test touches. A side on which it does not exist is empty. */
export interface FileVersions {
  file: string;
  before: string;
  after: string;
}

/** A text to look for, in the files as they are or as they were. */
export interface Clue {
  text: string;
  side: 'before' | 'after';
}

/** Past this many differing lines, a file is not compared. */
const MAX_EDITED_LINES = 5000;

function listLeaves(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(listLeaves);
  if (isObject(value)) return Object.entries(value).flatMap(([key, each]) => [...listLeaves(each), key]);
  return [typeof value === 'string' ? value : JSON.stringify(value)];
}

/** Source code seldom spells a tool or a setting as its JSON does, so its new or lost values are looked for, the longest first. */
export function listClues({ before, after, moved }: Edit): Clue[] {
  if (moved) return [{ text: after || before, side: 'after' }];
  const leaves = (text: string) => (text.trim() ? listLeaves(tryJson(text) ?? text) : []);
  const only = (side: Clue['side'], own: string[], other: string[]) =>
    own.filter((text) => !other.includes(text)).map((text) => ({ text, side }));
  const added = only('after', leaves(after), leaves(before));
  const clues = added.length ? added : only('before', leaves(before), leaves(after));
  return clues.sort((a, b) => b.text.length - a.text.length);
}

/** For each line of that side that the change touches, the line at which it stands or stood in the new file. */
function mapTouchedLines({ before, after }: FileVersions, side: Clue['side']): Map<number, number> {
  const split = (text: string) => text.replace(/\r?\n$/, '').split(/\r?\n/);
  const now = split(after);
  const touched = new Map<number, number>();
  const at = { before: 1, after: 1 };
  for (const { added, removed, count } of diffArrays(split(before), now, { maxEditLength: MAX_EDITED_LINES }) ?? []) {
    if (side === 'after' ? added : removed)
      for (let offset = 0; offset < count; offset++)
        touched.set(at[side] + offset, Math.min(now.length, at.after + (added ? offset : 0)));
    if (!added) at.before += count;
    if (!removed) at.after += count;
  }
  return touched;
}

function placeSpan(versions: FileVersions, [first, last]: Span, side: Clue['side'], moved?: boolean) {
  // A diff may show a block as standing still, and its neighbours as moved.
  if (moved) return first;
  return [...mapTouchedLines(versions, side)].find(([line]) => line >= first && line <= last)?.[1];
}

/** The line that made a change. Text that stands in several places, in none, or only on untouched lines has none. */
export function placeChange(edit: Edit, files: FileVersions[]): { file: string; line: number } | undefined {
  for (const { text, side } of listClues(edit)) {
    const [found, ...others] = files.flatMap((versions) =>
      findText(text, versions[side]).map((span) => ({ versions, span })),
    );
    const line = found?.versions.after && !others.length && placeSpan(found.versions, found.span, side, edit.moved);
    if (line) return { file: found.versions.file, line };
  }
  return undefined;
}
