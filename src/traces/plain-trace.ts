import { readTrajectory } from '../formats/atif.js';
import { toChat } from '../formats/messages/turns.js';
import { readReply } from '../formats/reply.js';
import { readSigns } from '../formats/signs.js';
import type { Trace } from '../formats/trace.js';
import { CallError } from '../io/errors.js';
import { asText, isObject, type JsonObject, shortHash } from '../io/json.js';
import { type Located, parseOr } from '../io/validate.js';
import type { Case } from '../schema/case.js';
import { crashed, journalLineSchema } from '../schema/trial.js';

/** A row that is a reply, with the `input` that it answered. */
export function plainTrace(row: JsonObject): Trace {
  if ('schemaVersion' in row && 'planned' in row) return trialAsTrace(row);
  const { id, input, prompt, environment, ...raw } = row;
  if (!['output', 'messages', 'steps'].some((key) => key in raw))
    throw new Error('this is neither an OTLP export nor a reply with `output`, `messages` or `steps`.');
  const reply = readReply(raw, { before: Array.isArray(input) ? [input] : [] });
  const asked =
    input ??
    prompt ??
    reply.steps?.[0]?.input ??
    reply.messages?.find((message) => isObject(message) && message.role === 'user');
  const { feedback, escalated, unclear } = readSigns([raw]);
  const history = Array.isArray(input) ? (input as unknown[]) : reply.messages;
  return {
    id: reply.traceId ?? asText(id ?? shortHash([input, raw])),
    input: isObject(asked) && asked.role === 'user' ? asked.content : asked,
    environment: environment ?? undefined,
    history: history && (() => history),
    feedback,
    escalated,
    unclear,
    reply,
  };
}

export function trajectoryAsTrace(source: Located): Trace {
  const { id, input, reply } = readTrajectory(source);
  if (reply instanceof CallError) throw reply;
  return plainTrace({ ...reply, id, input });
}

/** A line of trials.jsonl. Its reply has been read already. */
function trialAsTrace(row: JsonObject): Trace {
  const record = parseOr(journalLineSchema, row, (message) => new Error(`this is not a valid trial: ${message}`));
  const { id, trial, seconds, error } = record;
  const reply = crashed(record) ? { tokens: null, cost: null, ...record.reply, finished: false } : record.reply;
  if (!reply) throw new Error(`trial ${trial} of ${id} has no reply${error ? `: ${error}` : '.'}`);
  return {
    id: reply.traceId ?? `${id}#${trial}`,
    caseId: id,
    input: reply.turns && toChat(reply.turns),
    reply,
    seconds,
  };
}

/** A trial does not hold what it was asked, and its case does. */
export function withCase(trace: Trace, item: Case | undefined): Trace {
  return item ? { ...trace, input: trace.input ?? item.input, environment: item.environment } : trace;
}
