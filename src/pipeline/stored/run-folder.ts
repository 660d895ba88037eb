import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findRegressions } from '../../gate/regressions.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import { parseJson } from '../../io/json-document.js';
import type { JsonObject } from '../../io/json.js';
import { limits, MB } from '../../io/limits.js';
import { readJson } from '../../io/read-json.js';
import { number, shellWord } from '../../io/text.js';
import { type Located, validateStored } from '../../io/validate.js';
import { readHead } from '../../run/journal/journal.js';
import { COMPARISON_FILE, comparisonSchema, type VariantComparison } from '../../schema/comparison.js';
import { PROVISIONAL_FILE } from '../../schema/provisional.js';
import { type Results, resultsSchema } from '../../schema/results.js';
import { CONTROL_FILE, type JournalHead } from '../../schema/trial.js';

// What a run or a comparison leaves in its folder, and how it is read.

export const outputFiles = { results: 'results.json', markdown: 'report.md', html: 'report.html', junit: 'junit.xml' };

/** `path` is a folder, or a file in it. */
export const folderOf = (path: string): string =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ? resolve(path) : dirname(resolve(path));

export const hasResults = (folder: string): boolean => existsSync(join(folder, outputFiles.results));

/** A journal that stands beside a comparison is an older run's. */
export const holdsComparison = (folder: string): boolean =>
  !hasResults(folder) && existsSync(join(folder, COMPARISON_FILE));

/** Our own results.json has one case to a line, so one that is too long for a string can be read in pieces. */
function readLarge(file: string): Located {
  const bytes = readFileSync(file);
  const head: string[] = [];
  const cases: unknown[] = [];
  for (let from = 0, line = 1; from < bytes.length; line++) {
    const end = bytes.indexOf(10, from) + 1 || bytes.length;
    const text = bytes.toString('utf8', from, end).trimEnd();
    if (text.startsWith('    {')) cases.push(parseJson(text.replace(/,$/, ''), file, line));
    else head.push(text);
    from = end;
  }
  return { value: { ...(parseJson(head.join('\n'), file) as JsonObject), cases }, at: () => ({ file }) };
}

/** `path` is a results.json or the folder that holds one. A file from someone else gets a lower limit. */
export function readResults(path: string, mostBytes: number = limits.resultsBytes): Results {
  const file = resolve(
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, outputFiles.results) : path,
  );
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size > mostBytes) throw new ConfigError(`the file is over the limit of ${number(mostBytes / MB)} MB.`, { file });
  const results = validateStored(
    resultsSchema,
    size > limits.dataFileBytes ? readLarge(file) : readJson(file),
    'results file',
  );
  // Older results files do not have the regressions.
  return { ...results, regressions: results.regressions ?? findRegressions(results) };
}

export const readComparison = (folder: string): VariantComparison =>
  validateStored(comparisonSchema, readJson(join(folder, COMPARISON_FILE)), 'comparison');

/** What a run was. */
export interface StoredRun {
  folder: string;
  /** With what older heads lack filled in from the results. */
  head: JournalHead & { cutShort: boolean };
  results?: Results;
  /** Gives nothing if the run had no control, and throws if its copy is gone. */
  readControl: () => { results: Results; path: string } | undefined;
}

/** `purpose` is what the caller means to do with the run, for the message if there is none. */
export function readRun(folder: string, purpose: string): StoredRun {
  if (holdsComparison(folder))
    throw new ConfigError(
      `this folder holds a comparison. Give one variant's run, such as \`--from ${shellWord(Object.values(readComparison(folder).folders)[0] ?? 'DIR')}\`.`,
      { file: folder },
    );
  const results = hasResults(folder) ? readResults(folder) : undefined;
  const head = readHead(folder, purpose);
  return {
    folder,
    head: {
      ...head,
      variant: head.variant ?? results?.run.variant,
      cutShort: head.cutShort ?? !(results?.run.complete ?? head.finished),
    },
    results,
    readControl() {
      if (head.control === undefined) return undefined;
      const path = join(folder, CONTROL_FILE);
      const saved = readResults(path);
      if (saved.run.id !== head.control)
        throw new ConfigError('this is not the control that the run had.', { file: path });
      return { results: saved, path };
    },
  };
}

/** The path of the copy that a run keeps of its control, if it had one. */
export const findSavedControl = (folder: string): string | undefined =>
  readHead(folder).control === undefined ? undefined : shownPath(join(folder, CONTROL_FILE));

export function removeOutputs(folder: string): void {
  for (const name of [...Object.values(outputFiles), COMPARISON_FILE, PROVISIONAL_FILE])
    rmSync(join(folder, name), { force: true });
}
