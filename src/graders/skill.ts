import * as z from 'zod';
import { asText, distinct, valueAt } from '../io/json.js';
import { strict } from '../io/validate.js';
import type { Reply, ToolCall } from '../schema/reply.js';
import { defineGrader, requireReported, requireUnderstood } from './grader.js';

function skillsIn({ name, args }: ToolCall): string[] {
  if (name === 'Skill') return [asText(valueAt(args, 'skill'))];
  // Codex has no tool for reading; it runs a command on the file.
  const read = name === 'Read' || name === 'command_execution' ? asText(args) : '';
  return [...read.matchAll(/[/\\"\s]([\w.:-]+)[/\\]+SKILL\.md/g)].map(([, skill = '']) => skill);
}

const fired = (reply: Reply): string[] =>
  distinct(requireReported(reply.skills ?? reply.toolCalls?.flatMap(skillsIn), 'skills` or `toolCalls'));

export const skill = defineGrader({
  options: strict({ value: z.string().trim().min(1) }),
  grade({ value }, { reply }) {
    const skills = fired(reply);
    // A plugin's skills fire as plugin:skill.
    const pass = skills.some((name) => name === value || name.endsWith(`:${value}`));
    if (!pass && !reply.skills) {
      requireUnderstood(reply, 'toolCalls');
      if (reply.toolCalls?.some(({ name, args }) => name === 'Skill' && valueAt(args, 'skill') === undefined))
        throw new Error('a call of `Skill` has no argument `skill`. Return the skills that fired as `skills`.');
    }
    return {
      pass,
      reason: pass
        ? `the skill \`${value}\` fired`
        : `the skill \`${value}\` did not fire${skills.length ? `; ${skills.join(', ')} did` : ''}`,
    };
  },
});
