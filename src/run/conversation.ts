import type { Answered } from '../agents/open-agent.js';
import { addUsage } from '../formats/usage.js';
import type { Case } from '../records/case.js';
import { CallError, timedOut } from '../records/errors.js';
import { asText, withoutNulls } from '../records/json.js';
import type { Reply } from '../records/reply.js';
import { totalSpend } from '../records/trial.js';

/** What was done adds up over the turns; what was said, and the state, are the last turn's. */
function joined(before: Reply, after: Reply): Reply {
  const both = <T>(a?: T[], b?: T[]) => (a || b ? [...(a ?? []), ...(b ?? [])] : undefined);
  const criteria = Object.entries({ ...before.criteria, ...after.criteria }).map(
    ([name, pass]) => [name, pass && before.criteria?.[name] !== false] as const,
  );
  return {
    ...before,
    ...withoutNulls(after),
    output: after.output,
    ...totalSpend([before, after]),
    usage: before.usage && after.usage && addUsage(before.usage, after.usage),
    toolCalls: both(before.toolCalls, after.toolCalls),
    context: both(before.context, after.context),
    skills: both(before.skills, after.skills),
    steps: both(before.steps, after.steps),
    criteria: criteria.length ? Object.fromEntries(criteria) : undefined,
  };
}

/** Puts a case to the agent: its input, or its turns one after another. `seconds` is for all turns together. */
export async function converse(
  item: Case,
  seconds: number,
  ask: (input: unknown, seconds: number, turn: number) => Promise<Answered>,
): Promise<Answered> {
  const [opening, ...later] = item.turns ?? [];
  if (opening === undefined) return ask(item.input, seconds, 0);
  const chat = [{ role: 'user', content: opening }];
  let all = await ask([...chat], seconds, 0);
  chat.push({ role: 'assistant', content: asText(all.reply.output) });
  for (const [index, content] of later.entries()) {
    if (all.reply.finished === false) break;
    if (all.seconds >= seconds) throw timedOut(seconds);
    chat.push({ role: 'user', content });
    const next = await ask([...chat], seconds - all.seconds, index + 1).catch((error: unknown) => {
      throw error instanceof CallError
        ? new CallError(error.fault, `in turn ${index + 2}: ${error.message}`, error.details)
        : error;
    });
    chat.push({ role: 'assistant', content: asText(next.reply.output) });
    all = {
      reply: joined(all.reply, next.reply),
      seconds: all.seconds + next.seconds,
      log: [all.log, next.log].filter(Boolean).join('\n') || undefined,
    };
  }
  return { ...all, reply: { ...all.reply, messages: chat } };
}
