import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findRegressions } from '../gate/regressions.js';
import { readJson } from '../io/read-json.js';
import { validateStored } from '../io/validate.js';
import { type Results, resultsSchema } from '../schema/results.js';

/** `path` is a results.json or the folder that holds one. */
export function readResults(path: string): Results {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'results.json') : path;
  const results = validateStored(resultsSchema, readJson(resolve(file)), 'results file');
  // Older results files do not have the regressions.
  return { ...results, regressions: results.regressions ?? findRegressions(results) };
}
