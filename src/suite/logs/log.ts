import { CallError, ConfigError, type Warn } from '../../io/errors.js';
import type { JsonObject } from '../../io/json.js';
import { clip } from '../../io/text.js';
import type { Located } from '../../io/validate.js';

/** One recorded trial, and what it says of its case. */
export interface RecordedTrial {
  id: string;
  category?: string;
  input?: unknown;
  expected?: unknown;
  /** In our own keys, or the error that the trial ends in. */
  reply: JsonObject | CallError;
  at: Located['at'];
}

/** How the results of one other tool are read. */
export interface LogFormat {
  /** Such as "promptfoo’s output". */
  description: string;
  /** Whether a file's first value is of this tool. */
  recognises: (value: unknown) => boolean;
  read: (path: string, warn: Warn) => RecordedTrial[];
}

/** What a run did not reach is unknown, so none of it is gated. */
export const cutShort = (evidence: string, fix: string, file: string): ConfigError =>
  new ConfigError(`this run did not finish: ${evidence}. ${fix}`, { file });

/** Finding a line means parsing the whole log a second time, and nobody edits one. */
export const placeOfLog = (file: string) => () => ({ file, line: 1 });

export const theirError = (tool: string, message: string): CallError =>
  new CallError('unusable', `${tool} reported an error: ${clip(message, 500)}`);

interface Score {
  name: string;
  value: number;
  written: unknown;
  why?: string | null;
}

/** A score from 0 to 1 passes only at 1. On any other scale, nothing says what passes. */
export function gradeScores(scores: Score[]): JsonObject | CallError {
  const odd = scores.find(({ value }) => !(value >= 0 && value <= 1));
  if (odd)
    return new CallError(
      'unusable',
      `the score \`${odd.name}\` is ${clip(JSON.stringify(odd.written ?? null), 60)}, which is not a verdict or a number from 0 to 1.`,
    );
  return Object.fromEntries(
    scores.map(({ name, value, written, why }) => [
      name,
      { pass: value === 1, reason: `scored ${JSON.stringify(written)}${why ? `: ${why}` : ''}` },
    ]),
  );
}
