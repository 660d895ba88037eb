import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Baseline, baselineSchema } from '../records/baseline.js';
import { ConfigError } from '../records/errors.js';
import { limits } from '../records/limits.js';
import { type Results, resultsSchema } from '../records/results.js';
import { type Located, validateStored } from '../records/validate.js';
import { jsonDocument } from './json-document.js';
import { plainLines, readText } from './read-text.js';

export const readJson = (file: string): Located =>
  jsonDocument(plainLines(readText(file, limits.dataFileBytes), file), file);

/** `read` gives the text; `side` says whose copy it is, where that is not the checkout's. */
export function parseBaseline(read: () => string, file: string, side = ''): Baseline {
  try {
    return validateStored(baselineSchema, jsonDocument(plainLines(read(), file), file), 'baseline');
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const problem = `the baseline${side} cannot be used: ${error.problem.replace(/\.$/, '')}. A good copy from git mends it, and so does deleting it and running \`agent-evals baseline\`.`;
    throw new ConfigError(problem, error.place, 'baseline');
  }
}

export const readBaseline = (file: string): Baseline | undefined =>
  existsSync(file) ? parseBaseline(() => readText(file, limits.dataFileBytes), file) : undefined;

/** `path` is a results.json or the folder that holds one. */
export function readResults(path: string): Results {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'results.json') : path;
  return validateStored(resultsSchema, readJson(resolve(file)), 'results file');
}
