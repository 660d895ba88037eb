import { hasErred } from '../formats/tool-call.js';
import { asList, asText, groupBy, isObject, valueAt } from '../io/json.js';
import type { Case, Grader } from '../schema/case.js';
import type { Reply, ToolCall } from '../schema/reply.js';
import type { ToolUse } from '../schema/trial.js';
import { isCallOf } from './wanted-call.js';

// What the gate is told of the tools that a `calls` check names. It has no part in the grade's verdict.

const wantedCalls = ({ type, not, options }: Grader) =>
  type === 'tools' && !not ? asList(options.calls).filter(isObject) : [];

/** An injection may leave some calls as they are, and their errors are the tool's own. */
const wasTold = ({ error, result }: ToolCall, text: string): boolean =>
  asText(valueAt(error, 'message') ?? error ?? result).includes(text);

/** Whether the case itself asks for this call to fail. Every way in which a case can do so belongs here. */
export const asksForError = ({ graders, inject = [], stubs = [] }: Case, call: ToolCall): boolean =>
  graders.flatMap(wantedCalls).some(({ name, error }) => error === true && isCallOf(asText(name))(call)) ||
  inject.some(({ tool, error }) => error !== undefined && isCallOf(tool)(call) && wasTold(call, asText(error))) ||
  // Nothing says which tool sends a request, so a stub that fails or is slow may be meant for any.
  stubs.some((stub) => 'request' in stub && ((stub.status ?? 200) >= 400 || Boolean(stub.delay)));

export function countToolErrors(grader: Grader, item: Case, reply: Reply): ToolUse[] | undefined {
  const named = wantedCalls(grader).map(({ name }) => isCallOf(asText(name)));
  if (!named.length) return undefined;
  const made = grader.step ? reply.steps?.flatMap(({ toolCalls = [] }) => toolCalls) : reply.toolCalls;
  const watched = (made ?? []).filter((call) => named.some((isNamed) => isNamed(call)) && !asksForError(item, call));
  const uses = [...groupBy(watched, ({ name }) => name)].map(([name, all]) => {
    const marked = all.filter(({ unmarked }) => !unmarked);
    const failed = marked.filter(hasErred);
    const error = failed[0]?.error;
    return {
      name,
      calls: marked.length,
      errors: failed.length,
      unmarked: all.length - marked.length || undefined,
      error: error === undefined ? undefined : asText(valueAt(error, 'message') ?? error),
    };
  });
  return uses.length ? uses : undefined;
}
