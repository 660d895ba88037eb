import { existsSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { ConfigError } from '../io/errors.js';
import { jsonDocument } from '../io/json-document.js';
import { asText, canonical, distinct, groupBy, isObject, type JsonObject, objectsIn } from '../io/json.js';
import { limits } from '../io/limits.js';
import { plainLines, readText } from '../io/read-text.js';
import { validateStored } from '../io/validate.js';
import { type Baseline, BASELINE_FORMAT, baselineSchema } from '../schema/baseline.js';

/** `read` gives the text; `side` says whose copy it is, where that is not the checkout's. */
export function parseBaseline(read: () => string, file: string, side = ''): Baseline {
  try {
    return validateStored(baselineSchema, jsonDocument(plainLines(read(), file), file), 'baseline', BASELINE_FORMAT);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const fix = error.problem.includes('merge-conflict')
      ? '`npx agent-evals baseline --only-changed` does that, and keeps the cases of both sides.'
      : 'A good copy from git fixes it, and so does deleting it and running `npx agent-evals baseline`.';
    const problem = `the baseline${side} cannot be used: ${error.problem.replace(/\.$/, '')}. ${fix}`;
    throw new ConfigError(problem, error.place, 'baseline');
  }
}

const conflict = /^<{7}.*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\r?\n([^]*?)^>{7}.*$/gm;

/** Keeps the cases of both sides of a merge conflict. One that the two recorded differently is left out, to be recorded again. */
function settleConflicts(text: string): string {
  // This parser forgives the commas that a merge leaves in the wrong places.
  const side = (group: string): unknown => parse(text.replace(/\r\n/g, '\n').replace(conflict, group));
  const ours = side('$1');
  const theirs = side('$2');
  if (!isObject(ours) || !isObject(theirs)) return text;
  const versions = groupBy([...objectsIn(ours.cases), ...objectsIn(theirs.cases)], ({ id }) => asText(id));
  const agree = (entries: JsonObject[]) =>
    distinct(entries.map(({ hash, passed, trials }) => canonical([hash, passed, trials]))).length === 1;
  return JSON.stringify({ ...ours, cases: [...versions.values()].filter(agree).map(([first]) => first) });
}

/** `settle` is for a baseline that is about to be written again. */
export function readBaseline(file: string, settle = false): Baseline | undefined {
  if (!existsSync(file)) return undefined;
  return parseBaseline(() => {
    const text = readText(file, limits.dataFileBytes);
    return settle && /^<{7} /m.test(text) ? settleConflicts(text) : text;
  }, file);
}
