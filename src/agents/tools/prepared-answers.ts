import { includes } from '../../formats/http-request.js';
import { hasErred, readToolCall } from '../../formats/tool-call.js';
import { CallError } from '../../io/errors.js';
import { asText, canonical, valueAt } from '../../io/json.js';
import { clip, suggestion } from '../../io/text.js';
import type { AgentRequest, ToolCall } from '../../schema/reply.js';
import { isToolStub, type Stub, type ToolStub } from '../../schema/stubs.js';
import type { ToolDefinition, ToolOutcome } from '../../schema/tools.js';

type Found = { outcome: ToolOutcome; stub?: ToolStub } | undefined;

function readRecorded({ replay, environment }: AgentRequest): ToolCall[] | undefined {
  const written = replay ?? valueAt(environment, 'toolCalls') ?? undefined;
  if (written === undefined) return undefined;
  const calls = Array.isArray(written) ? written.map(readToolCall) : [undefined];
  if (!calls.every((call) => call !== undefined))
    throw new CallError('unusable', '`environment.toolCalls` must be a list of calls, each with a `name`.');
  return calls.filter((call) => call.result !== undefined || hasErred(call));
}

/** What answers one trial's calls in place of the tools: the case's stubs, its recorded calls, and then the suite's stubs. */
export class PreparedAnswers {
  private readonly stubs: ToolStub[];
  private readonly recorded?: ToolCall[];
  private readonly uses = new Map<ToolStub | ToolCall, number>();

  constructor(
    request: AgentRequest,
    stubs: Stub[],
    private readonly ofSuite: Stub[],
  ) {
    this.stubs = stubs.filter(isToolStub);
    this.recorded = readRecorded(request);
  }

  get allowsLiveTools(): boolean {
    return this.recorded === undefined;
  }

  /** A stub with a misspelt name would leave the real tool to run. */
  requireOffered(tools: ToolDefinition[]): void {
    const names = tools.map(({ name }) => name);
    const stray = this.stubs.find(({ tool }) => !names.includes(tool))?.tool;
    if (stray !== undefined)
      throw new CallError('unusable', `a stub names \`${stray}\`, which is not a tool. ${suggestion(stray, names)}`);
  }

  take(call: ToolCall): Found {
    const own = this.stubs.filter((stub) => !this.ofSuite.includes(stub));
    return this.takeStub(own, call) ?? this.takeRecorded(call) ?? this.takeStub(this.stubs, call);
  }

  private takeStub(stubs: ToolStub[], { name, args }: ToolCall): Found {
    const used = (stub: ToolStub) => this.uses.get(stub) ?? 0;
    const stub = stubs.find(
      (each) => each.tool === name && used(each) < (each.times ?? Infinity) && includes(args, each.match ?? {}),
    );
    if (!stub) return undefined;
    this.uses.set(stub, used(stub) + 1);
    return { stub, outcome: stub.error === undefined ? { result: stub.text ?? stub.json } : { error: stub.error } };
  }

  /** A call that was made more than once, as in polling, gets its answers in their order. */
  private takeRecorded({ name, args }: ToolCall): Found {
    const ofTool = (this.recorded ?? []).filter((call) => call.name === name);
    const equal = ofTool.filter((call) => canonical(call.args ?? {}) === canonical(args));
    const call = equal.find((each) => !this.uses.has(each)) ?? equal.at(-1) ?? ofTool.at(-1);
    if (!call) return undefined;
    if (equal.length) this.uses.set(call, 1);
    if (!hasErred(call)) return { outcome: { result: call.result } };
    return { outcome: { error: asText(call.error === true ? (call.result ?? 'The tool failed.') : call.error) } };
  }
}

export function describeUnanswered({ name, args }: ToolCall): string {
  const stub = `{ tool: ${JSON.stringify(name)}, json: {} }`;
  return `no stub answers \`${name}\` with ${clip(asText(args), 300)}. Add one under \`stubs\`, such as: ${stub}`;
}
