import * as z from 'zod';
import { canonical } from '../io/json.js';
import { strict } from '../io/validate.js';
import type { Reply, ToolCall } from '../schema/reply.js';
import { defineGrader, requireReported, requireUnderstood } from './grader.js';
import { formatPath } from './tools.js';

function sequence(reply: Reply, withArgs: boolean): string[] {
  requireUnderstood(reply, 'toolCalls');
  const told = (calls: ToolCall[] = []) =>
    calls.map(({ name, args }) => (withArgs ? `${name}(${canonical(args)})` : name));
  if (!reply.steps) return told(requireReported(reply.toolCalls, 'steps` or `toolCalls'));
  const inSteps = reply.steps.flatMap(({ agent, toolCalls }) => [`[${agent}]`, ...told(toolCalls)]);
  return reply.steps.some(({ toolCalls }) => toolCalls) ? inSteps : [...inSteps, ...told(reply.toolCalls)];
}

export const replay = defineGrader({
  options: strict({ args: z.boolean().optional().describe('Compare the calls’ arguments too.') }),
  defaults: { args: false },
  live: true,
  async grade({ args = false }, { reply }, context, { step }) {
    if (step) throw new Error('a replay is of the whole run. Remove `step`.');
    const first = sequence(reply, args);
    const second = sequence(await context.rerun(reply.toolCalls ?? []), args);
    const pass = canonical(first) === canonical(second);
    return {
      pass,
      reason: pass
        ? `both runs went ${formatPath(first)}`
        : `the replay went ${formatPath(second)}; the first run went ${formatPath(first)}`,
    };
  },
});
