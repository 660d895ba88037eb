import { existsSync } from 'node:fs';
import { ConfigError } from '../io/errors.js';
import { jsonDocument } from '../io/json-document.js';
import { limits } from '../io/limits.js';
import { plainLines, readText } from '../io/read-text.js';
import { validateStored } from '../io/validate.js';
import { type Baseline, baselineSchema } from '../schema/baseline.js';

/** `read` gives the text; `side` says whose copy it is, where that is not the checkout's. */
export function parseBaseline(read: () => string, file: string, side = ''): Baseline {
  try {
    return validateStored(baselineSchema, jsonDocument(plainLines(read(), file), file), 'baseline');
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const problem = `the baseline${side} cannot be used: ${error.problem.replace(/\.$/, '')}. A good copy from git fixes it, and so does deleting it and running \`agent-evals baseline\`.`;
    throw new ConfigError(problem, error.place, 'baseline');
  }
}

export const readBaseline = (file: string): Baseline | undefined =>
  existsSync(file) ? parseBaseline(() => readText(file, limits.dataFileBytes), file) : undefined;
