import { asText } from '../records/json.js';
import { limits } from '../records/limits.js';
import { clip } from '../records/text.js';
import type { Grade, Trial, WholeTrial } from '../records/trial.js';
import type { Redact } from './redact.js';

const TOOLS_SHOWN = 200;

/** Text is redacted before it is cut, as half a secret would not be recognised. */
export const safeGrade = (grade: Grade, redact: Redact): Grade =>
  grade.reason === undefined && grade.step === undefined
    ? grade
    : {
        ...grade,
        step: redact(grade.step),
        reason: grade.reason && clip(redact(grade.reason), limits.reasonCharacters),
      };

/** A holdout trial keeps its id, its status, the names of its grades and its usage. */
export function withheld({
  schemaVersion,
  id,
  trial,
  planned,
  status,
  grades,
  tokens,
  cost,
  overhead,
  seconds,
}: WholeTrial): WholeTrial {
  const error = status === 'error' ? 'withheld, as the case is in the holdout' : undefined;
  return {
    schemaVersion,
    id,
    trial,
    planned,
    status,
    error,
    grades: grades.map(({ name, pass }) => ({ name, pass })),
    tokens,
    cost,
    overhead,
    seconds,
  };
}

export const redacted = (trial: WholeTrial, redact: Redact): WholeTrial => ({
  ...trial,
  seconds: Math.round(trial.seconds * 1000) / 1000,
  error: trial.error && clip(redact(trial.error), limits.reasonCharacters),
  grades: trial.grades.map((grade) => ({ ...safeGrade(grade, redact), name: redact(grade.name) })),
  model: redact(trial.model),
  reply: redact(trial.reply),
  diff: redact(trial.diff),
  log: redact(trial.log),
});

/** What stays in memory, and goes into results.json. */
export function slim({
  id,
  trial,
  planned,
  status,
  error,
  grades,
  tokens,
  cost,
  overhead,
  seconds,
  model,
  reply,
}: WholeTrial): Trial {
  const text = asText(reply?.output);
  const output = text.length > limits.shownCharacters ? clip(text, limits.shownCharacters) : reply?.output;
  const tools = reply?.toolCalls?.slice(0, TOOLS_SHOWN).map(({ name }) => clip(name, 100));
  return { id, trial, planned, status, error, output, tools, grades, tokens, cost, overhead, seconds, model };
}
