import { ConfigError } from '../io/errors.js';
import { asText, isObject } from '../io/json.js';
import { WITHHELD } from '../schema/case.js';

// A message about a case may quote any part of it, and ends up in a log or a comment.

/** Asked before the row is known to be valid, so whatever may mean the holdout counts. */
export const mayBeHoldout = (row: unknown): boolean =>
  isObject(row) &&
  (/hold/i.test(asText(row.bank ?? '')) || !/^(false|no|n|0(\.0)?|fail|)$/i.test(asText(row.holdout ?? '')));

/** Keeps only the key with which a message starts. */
export function withholdProblem(problem: string): string {
  const [, key] = /^(\w+)(?:\.\S*)?: /.exec(problem) ?? [];
  return `${key ? `${key}: ` : ''}there is a mistake here. The details are ${WITHHELD}. To see them, take the case out of the holdout on your own machine.`;
}

/** Reads a row. If it is a holdout's, an error keeps its place and loses its details. */
export function withoutQuotingHoldout<T>(row: unknown, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ConfigError) || !mayBeHoldout(row)) throw error;
    throw new ConfigError(withholdProblem(error.problem), error.place);
  }
}
