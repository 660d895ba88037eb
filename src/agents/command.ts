import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readStream } from '../formats/streams.js';
import { runCommand, tooLarge } from '../process/run-command.js';
import { withScratch } from '../process/scratch.js';
import { lastLines } from '../process/tail.js';
import { TEMPORARY_FAILURE } from '../process/tree.js';
import { CallError } from '../records/errors.js';
import { asText, tryJson } from '../records/json.js';
import { limits } from '../records/limits.js';
import type { AgentKind } from './agent.js';

const NOT_FOUND_BY_SHELL = 127;

function writtenReply(file: string): unknown {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return undefined;
  if (size > limits.replyBytes) throw tooLarge('the reply in $AGENT_EVALS_REPLY');
  return asJson(new TextDecoder().decode(readFileSync(file)), 'the reply in $AGENT_EVALS_REPLY');
}

function asJson(text: string, what: string): unknown {
  const value = tryJson(text);
  if (value === undefined)
    throw new CallError('unusable', `${what} is not JSON. Send logs to stderr. It reads: ${JSON.stringify(text)}`);
  return value;
}

export const commandAgent: AgentKind<string | string[]> = (written, { folder, settings }, cwd) => ({
  call: (request, deadline) =>
    withScratch(async (scratch) => {
      const { format = 'text' } = settings.agent;
      const fill = (word: string) =>
        word.replace(/\{\{(input|suite)\}\}/g, (_, name) => (name === 'suite' ? folder : asText(request.input)));
      const replyFile = join(scratch, 'reply.json');
      const { code, ending, stdout, log } = await runCommand(
        {
          command: typeof written === 'string' ? written : written.map(fill),
          cwd: request.workspace ?? cwd,
          env: { AGENT_EVALS_SUITE: folder, AGENT_EVALS_REPLY: replyFile },
          stdin: `${JSON.stringify(request)}\n`,
          capture: true,
        },
        deadline,
      );
      const how = ending + lastLines(log ?? (code ? stdout.trim() : undefined));
      if (code === TEMPORARY_FAILURE) throw new CallError('transient', `the command ${how}`, { log });
      const reply = code === 0 ? writtenReply(replyFile) : undefined;
      if (reply !== undefined) return { raw: reply, log };
      if ((format === 'claude' || format === 'codex') && code !== NOT_FOUND_BY_SHELL) {
        const streamed = readStream(format, stdout, how);
        // These programs exit 1 at their turn limit, which the final event has already told.
        if (code === 0 || streamed.finished === false) return { raw: streamed, log };
      }
      if (code !== 0) throw new CallError('crash', `the command ${how}`, { log });
      return { raw: format === 'json' ? asJson(stdout, 'the command’s output') : stdout.replace(/\r?\n$/, ''), log };
    }),
});
