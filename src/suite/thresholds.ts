import { ConfigError } from '../io/errors.js';
import { distinct, isObject, withoutNulls } from '../io/json.js';
import { suggestion } from '../io/text.js';
import { type Located, validate } from '../io/validate.js';
import type { Suite } from '../schema/suite.js';
import { type Thresholds, thresholdsSchema } from '../schema/thresholds.js';
import { NOTHING_WRITTEN } from './documents.js';

export interface LoadedThresholds {
  thresholds: Thresholds;
  source?: Located;
}

/** A key with nothing under it, as when its last entry has been commented out, keeps its default. */
export const parseThresholds = ({ value, at }: Located): Thresholds =>
  validate(thresholdsSchema, { value: isObject(value) ? withoutNulls(value) : value, at });

/** A file that a bad merge or a script has emptied would drop every floor. */
export function thresholdsWarnings(source: Located | undefined): Suite['warnings'] {
  if (source?.value !== NOTHING_WRITTEN) return [];
  const message =
    'the file is empty, so no floor applies and every threshold has its default. Restore it from git, or delete it if that is meant.';
  return [{ ...source.at(), message }];
}

export function loadThresholds(source: Located | undefined, suite: Suite): LoadedThresholds {
  if (!source) return { thresholds: thresholdsSchema.parse({}) };
  const thresholds = parseThresholds(source);

  const categories = distinct(suite.cases.map(({ category }) => category));
  for (const name of Object.keys(thresholds.categories)) {
    if (name === '*' || categories.includes(name)) continue;
    throw new ConfigError(
      `no case has the category "${name}". ${suggestion(name, categories)}`,
      source.at(['categories', name]),
    );
  }
  const ids = new Set(suite.cases.map(({ id }) => id));
  for (const list of ['critical', 'quarantine'] as const) {
    for (const [index, id] of thresholds[list].entries()) {
      if (!ids.has(id))
        throw new ConfigError(
          `${list}: no case has the id "${id}". ${suggestion(id, [...ids])}`,
          source.at([list, index]),
        );
    }
  }
  return { thresholds, source };
}
