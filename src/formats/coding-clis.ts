import { CallError } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { type JsonObject, objectsIn } from '../io/json.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import type { CodingCli } from './coding-cli.js';

const clis = { claude: claudeCode, codex } satisfies Record<string, CodingCli>;
export type CliName = keyof typeof clis;

export const isCliName = (name: string): name is CliName => Object.hasOwn(clis, name);

/** Lines that are not events, such as a wrapper script's own, are passed over. */
const eventsIn = (stdout: string): JsonObject[] => objectsIn(stdout.split('\n').flatMap(tryExactJson));

/** The provider's trouble, if the program was waiting that out when its output stopped. */
export const pendingOutage = (name: CliName, stdout: string): CallError | undefined =>
  clis[name].outage(eventsIn(stdout).at(-1) ?? {});

/** The reply in a coding agent's events. `exit` says how the process ended, for output that stops short. */
export function readCliOutput(name: CliName, stdout: string, exit: string): JsonObject {
  const reply = clis[name].reply(eventsIn(stdout));
  if (reply) return reply;
  const problem = `the output has no final ${name} event (it needs ${clis[name].flags}); the command ${exit}`;
  throw pendingOutage(name, stdout) ?? new CallError('crash', problem);
}
