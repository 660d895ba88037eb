import { asText } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { clip } from '../../io/text.js';
import { WITHHELD } from '../../schema/case.js';
import { type Grade, journalLineSchema, type Trial, type TrialRecord, trialSchema } from '../../schema/trial.js';
import type { Redact } from '../secrets/redact.js';

const TOOLS_SHOWN = 200;

/** A reason with several lines quotes a log, whose cause may stand at its start or at its end. */
function shorten(reason: string): string {
  const most = limits.reasonCharacters;
  if (!reason.includes('\n')) return clip(reason, most);
  return reason.length <= 3 * most
    ? reason
    : `${clip(reason, 2 * most)}\n…${Buffer.from(reason.slice(-most)).toString()}`;
}

/** Text is redacted before it is cut, as half a secret would not be recognised. */
export const safeGrade = ({ name, pass, score, reason, step, turn, at, tools }: Grade, redact: Redact): Grade => ({
  name: redact.grade(name),
  pass,
  score,
  reason: reason && shorten(redact(reason)),
  step: redact(step),
  turn,
  at,
  tools: tools?.map((use) => ({ ...use, name: redact(use.name), error: use.error && shorten(redact(use.error)) })),
});

/** A holdout trial keeps its id, its status, the names of its grades and its usage. */
export const withheld = (trial: TrialRecord): TrialRecord => ({
  ...trial,
  error: trial.status === 'error' ? WITHHELD : undefined,
  grades: trial.grades.map(({ name, pass }) => ({ name, pass })),
  model: undefined,
  offered: undefined,
  unfaithful: trial.unfaithful && WITHHELD,
  reply: undefined,
  diff: undefined,
  log: undefined,
});

/** Leaves out whatever a stored file has no key for, and gives the rest in the file's order. */
const pickKeys = <Value extends object>(value: Value, shape: object): Value =>
  Object.fromEntries(
    Object.keys(shape)
      .map((key) => [key, value[key as keyof Value]])
      .filter(([, item]) => item !== undefined),
  ) as Value;

export const redacted = (whole: TrialRecord, redact: Redact): TrialRecord =>
  pickKeys(
    {
      ...whole,
      error: whole.error && shorten(redact(whole.error)),
      grades: whole.grades.map((grade) => safeGrade(grade, redact)),
      seconds: Math.round(whole.seconds * 1000) / 1000,
      model: redact(whole.model),
      offered: redact(whole.offered),
      unfaithful: whole.unfaithful && shorten(redact(whole.unfaithful)),
      reply: redact(whole.reply),
      diff: redact(whole.diff),
      log: redact(whole.log),
    },
    journalLineSchema.shape,
  );

/** What stays in memory, and goes into results.json. `planned` is what the trial counts as in this run. */
export function shortenTrial(whole: TrialRecord, planned: boolean): Trial {
  const { id, reply, offered } = whole;
  const text = asText(reply?.output);
  const output = text.length > limits.shownCharacters ? clip(text, limits.shownCharacters) : reply?.output;
  const tools = reply?.toolCalls?.slice(0, TOOLS_SHOWN).map(({ name }) => clip(name, 100));
  return { ...pickKeys({ ...whole, planned, output, tools }, trialSchema.shape), id, ...(offered && { offered }) };
}
