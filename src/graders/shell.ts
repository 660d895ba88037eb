import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { CallError } from '../io/errors.js';
import { strict } from '../io/validate.js';
import { excerpt } from '../process/log.js';
import { shellCouldNotRun } from '../process/platform.js';
import { runCommand } from '../process/run-command.js';
import { withScratch } from '../process/scratch.js';
import { publicCase } from '../schema/case.js';
import { defineGrader, requireUnderstood, unreadKeys } from './grader.js';

export const shell = defineGrader({
  options: strict({ cmd: z.string().trim().min(1) }),
  live: true,
  runsCode: true,
  grade: ({ cmd }, subject, context, grader) =>
    withScratch(async (scratch) => {
      const env = {
        AGENT_EVALS_CASE: join(scratch, 'case.json'),
        AGENT_EVALS_REPLY: join(scratch, 'reply.json'),
        AGENT_EVALS_SUITE: context.suiteFolder,
      };
      await writeFile(env.AGENT_EVALS_CASE, JSON.stringify(publicCase(subject.case)));
      await writeFile(env.AGENT_EVALS_REPLY, JSON.stringify(subject.reply));
      try {
        const { code, ending, log } = await runCommand({ command: cmd, cwd: context.cwd, env }, context);
        const reason = `\`${cmd}\` ${ending}${excerpt(log)}`;
        // A command that the shell could not run must not satisfy a `not`.
        if (grader.not && shellCouldNotRun(cmd, code, log)) throw new Error(reason);
        const readsReply = grader.safety || cmd.includes('AGENT_EVALS_REPLY');
        if (readsReply && (code === 0) !== grader.not) requireUnderstood(subject.reply, ...unreadKeys(subject.reply));
        return { pass: code === 0, reason };
      } catch (error) {
        // Tests that hang on the agent's code have found something out.
        if (error instanceof CallError && error.fault === 'crash' && !grader.not)
          return { pass: false, reason: `\`${cmd}\` ${error.message}` };
        throw error;
      }
    }),
});
