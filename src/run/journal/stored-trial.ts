import { asText } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { clip } from '../../io/text.js';
import { WITHHELD } from '../../schema/case.js';
import type { Grade, Trial, TrialRecord } from '../../schema/trial.js';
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
export const safeGrade = ({ name, pass, score, reason, step, turn }: Grade, redact: Redact): Grade => ({
  name: redact.grade(name),
  pass,
  score,
  reason: reason && shorten(redact(reason)),
  step: redact(step),
  turn,
});

/** A holdout trial keeps its id, its status, the names of its grades and its usage. */
export const withheld = (trial: TrialRecord): TrialRecord => ({
  ...trial,
  error: trial.status === 'error' ? WITHHELD : undefined,
  grades: trial.grades.map(({ name, pass }) => ({ name, pass })),
  model: undefined,
  unfaithful: trial.unfaithful && WITHHELD,
  reply: undefined,
  diff: undefined,
  log: undefined,
});

/** Every key is written out: on this path, spreading an object costs more than the rest of the work. */
export const redacted = (whole: TrialRecord, redact: Redact): TrialRecord => ({
  schemaVersion: whole.schemaVersion,
  id: whole.id,
  trial: whole.trial,
  planned: whole.planned,
  status: whole.status,
  error: whole.error && shorten(redact(whole.error)),
  grades: whole.grades.map((grade) => safeGrade(grade, redact)),
  tokens: whole.tokens,
  cost: whole.cost,
  listCost: whole.listCost,
  cacheable: whole.cacheable,
  overhead: whole.overhead,
  seconds: Math.round(whole.seconds * 1000) / 1000,
  model: redact(whole.model),
  turns: whole.turns,
  endedBy: whole.endedBy,
  simulator: whole.simulator,
  unfaithful: whole.unfaithful && shorten(redact(whole.unfaithful)),
  modelCalls: whole.modelCalls,
  modelSeconds: whole.modelSeconds,
  cached: whole.cached,
  saved: whole.saved,
  missed: whole.missed,
  hash: whole.hash,
  given: whole.given,
  graders: whole.graders,
  reply: redact(whole.reply),
  diff: redact(whole.diff),
  log: redact(whole.log),
});

/** What stays in memory, and goes into results.json. */
export function shortenTrial(whole: TrialRecord): Trial {
  const { id, trial, planned, status, error, grades, tokens, cost, listCost, cacheable, overhead, seconds, model } =
    whole;
  const { reply, modelCalls, modelSeconds, cached, saved, missed, turns, endedBy, simulator, unfaithful } = whole;
  const text = asText(reply?.output);
  const output = text.length > limits.shownCharacters ? clip(text, limits.shownCharacters) : reply?.output;
  const tools = reply?.toolCalls?.slice(0, TOOLS_SHOWN).map(({ name }) => clip(name, 100));
  const short = {
    id,
    trial,
    planned,
    status,
    error,
    output,
    tools,
    grades,
    tokens,
    cost,
    listCost,
    cacheable,
    overhead,
    seconds,
    model,
  };
  if (turns ?? simulator) Object.assign(short, { turns, endedBy, simulator, unfaithful });
  return modelCalls ? { ...short, modelCalls, modelSeconds, cached, saved, missed } : short;
}
