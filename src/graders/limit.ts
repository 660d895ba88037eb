import * as z from 'zod';
import { splitTurns } from '../formats/messages/turns.js';
import { strict } from '../io/validate.js';
import { defineGrader, requireReported, requireUnderstood } from './grader.js';

const most = z.number().min(0).optional();
const measures = { tokens: most, cost: most, seconds: most, steps: most, toolCalls: most, turns: most };

export const limit = defineGrader({
  options: strict(measures).refine(
    (given) => Object.keys(given).length > 0,
    `give at least one of ${Object.keys(measures).join(', ')}`,
  ),
  grade(options, { reply, seconds }) {
    const used = {
      tokens: reply.tokens,
      cost: reply.cost,
      seconds,
      steps: reply.steps?.length,
      toolCalls: reply.toolCalls?.length,
      turns: reply.turns?.length ?? (reply.messages ? splitTurns(reply.messages).length || 1 : 1),
    };
    const set = (Object.keys(measures) as (keyof typeof measures)[]).filter((key) => options[key] !== undefined);
    const over = set.filter((key) => (used[key] ?? 0) > (options[key] ?? Infinity));
    const told = (over.length ? over : set).map(
      (key) => `${key}: ${Number(requireReported(used[key], key).toFixed(6))}, with a limit of ${options[key] ?? ''}`,
    );
    if (!over.length && set.includes('toolCalls')) requireUnderstood(reply, 'toolCalls');
    return { pass: !over.length, reason: told.join('; ') };
  },
});
