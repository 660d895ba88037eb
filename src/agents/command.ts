import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isCliName, pendingOutage, readCliOutput } from '../formats/coding-clis.js';
import { CallError } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { asText } from '../io/json.js';
import { limits } from '../io/limits.js';
import { excerpt } from '../process/log.js';
import { runCommand, tooLarge } from '../process/run-command.js';
import { withScratch } from '../process/scratch.js';
import { TEMPORARY_FAILURE } from '../process/tree.js';
import type { AgentRequest } from '../schema/reply.js';
import type { AgentKind } from './agent.js';

const NOT_FOUND_BY_SHELL = 127;

function writtenReply(file: string): unknown {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return undefined;
  if (size > limits.replyBytes) throw tooLarge('the reply in $AGENT_EVALS_REPLY');
  return asJson(new TextDecoder().decode(readFileSync(file)), 'the reply in $AGENT_EVALS_REPLY');
}

function asJson(text: string, what: string): unknown {
  const value = tryExactJson(text);
  if (value === undefined)
    throw new CallError('unusable', `${what} is not JSON. Send logs to stderr. It reads: ${JSON.stringify(text)}`);
  return value;
}

/** The program that reads a command's stdin, unless a command substitution may read it first. */
function programName(command: string | string[]): string {
  const shell = typeof command === 'string';
  const [, program = ''] = shell ? (/^\s*(?:\w+=\S*\s+)*["']?([^\s"']+)/.exec(command) ?? []) : ['', ...command];
  return shell && /\$\(|`/.test(command) ? '' : program.replace(/^.*[\\/]|\.(exe|cmd)$/gi, '');
}

/** The coding agents' programs add their stdin to the prompt, so the model would see the request and the case's id. */
function stdinFor(command: string | string[], request: AgentRequest): string {
  if (!isCliName(programName(command))) return `${JSON.stringify(request)}\n`;
  return Array.isArray(command) && command.some((word) => word.includes('{{input}}')) ? '' : asText(request.input);
}

export const commandAgent: AgentKind<string | string[]> = (written, { folder, settings, variant }, cwd, routing) => ({
  call: (request, deadline) =>
    withScratch(async (scratch) => {
      const { format = 'text' } = settings.agent;
      const fill = (word: string) =>
        word.replace(/\{\{(input|suite)\}\}/g, (_, name) => (name === 'suite' ? folder : asText(request.input)));
      const replyFile = join(scratch, 'reply.json');
      const env = { ...variant?.env, AGENT_EVALS_SUITE: folder, AGENT_EVALS_REPLY: replyFile };
      const address = routing?.createAddress(env);
      if (address) deadline.listenOn?.(address.token);
      const { code, ending, stdout, log } = await runCommand(
        {
          command: typeof written === 'string' ? written : written.map(fill),
          cwd: request.workspace ?? cwd,
          env: address?.env ?? env,
          stdin: stdinFor(written, request),
          explainTimeout: (output) => (isCliName(format) ? pendingOutage(format, output) : undefined),
          capture: true,
        },
        deadline,
      ).finally(address?.close);
      const how = ending + excerpt(log ?? (code ? stdout.trim() : undefined));
      if (code === TEMPORARY_FAILURE) throw new CallError('transient', `the command ${how}`, { log });
      const reply = code === 0 ? writtenReply(replyFile) : undefined;
      if (reply !== undefined) return { raw: reply, log };
      if (isCliName(format) && code !== NOT_FOUND_BY_SHELL) {
        const streamed = readCliOutput(format, stdout, how);
        // These programs exit 1 at their turn limit, which the final event has already told.
        if (code === 0 || streamed.finished === false) return { raw: streamed, log };
      }
      if (code !== 0) throw new CallError('crash', `the command ${how}`, { log });
      return { raw: format === 'json' ? asJson(stdout, 'the command’s output') : stdout.replace(/\r?\n$/, ''), log };
    }),
});
