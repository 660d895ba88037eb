import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findRegressions } from '../../gate/regressions.js';
import { ConfigError } from '../../io/errors.js';
import { parseJson } from '../../io/json-document.js';
import type { JsonObject } from '../../io/json.js';
import { limits, MB } from '../../io/limits.js';
import { readJson } from '../../io/read-json.js';
import { number } from '../../io/text.js';
import { type Located, validateStored } from '../../io/validate.js';
import { COMPARISON_FILE, comparisonSchema, type VariantComparison } from '../../schema/comparison.js';
import { type Results, resultsSchema } from '../../schema/results.js';

/** Our own results.json has one case to a line, so one that is too long for a string can be read in pieces. */
function readLarge(file: string): Located {
  const bytes = readFileSync(file);
  const [head, cases]: [string[], unknown[]] = [[], []];
  for (let [from, line] = [0, 1]; from < bytes.length; line++) {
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
  const file = resolve(statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'results.json') : path);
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
