import {
  type CallToolResult,
  Client,
  ProtocolError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { classify } from '../../formats/failure.js';
import { describeThrown } from '../../formats/thrown.js';
import { CallError } from '../../io/errors.js';
import type { JsonObject } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { noTimeouts } from '../../models/no-timeouts.js';
import { type Deadline, watch } from '../../process/deadline.js';
import { excerpt } from '../../process/log.js';
import { HARNESS_VERSION } from '../../schema/results.js';
import type { ToolDefinition, ToolOutcome } from '../../schema/tools.js';
import { type Launch, McpProcess } from './mcp-process.js';

/** A server with its variables filled in. `label` has them as they were written. */
export type McpTarget = { label: string } & (
  { command: string | string[] } | { url: URL; headers: Record<string, string> }
);

function describePart(part: CallToolResult['content'][number]): string {
  if (part.type === 'text') return part.text;
  if (part.type === 'resource_link') return JSON.stringify(part);
  if (part.type !== 'resource') return `[${part.type}: ${part.mimeType}]`;
  return 'text' in part.resource ? part.resource.text : `[resource: ${part.resource.uri}]`;
}

function readResult({ content, structuredContent, isError }: CallToolResult): ToolOutcome {
  const text = content.map(describePart).join('\n');
  if (isError) return { error: text || 'The tool failed.' };
  return { result: content.length ? text : (structuredContent ?? '') };
}

/** Our own deadline bounds each request, so the client's is set out of its way. */
const timeout = 2 * limits.timeoutSeconds * 1000;

/** The official client, connected to one MCP server. */
export class McpConnection {
  private client?: Client;
  private transport?: McpProcess | StreamableHTTPClientTransport;
  private closed = false;

  constructor(
    readonly target: McpTarget,
    private readonly launch: Launch,
  ) {}

  /** Set once the server has ended, or has broken the protocol. */
  get failure(): CallError | undefined {
    return this.transport instanceof McpProcess ? this.transport.failure : undefined;
  }

  get alive(): boolean {
    return !this.closed && !this.failure;
  }

  /** Connects, and gives the server's tools. */
  open(deadline: Deadline): Promise<ToolDefinition[]> {
    return this.within(deadline, 'before it listed its tools', async () => {
      // An older server may exit, or stay silent, when it is asked for its versions. So a process is asked only once it
      // has refused the older handshake.
      const client = await this.connect('url' in this.target ? 'auto' : 'legacy').catch((error: unknown) => {
        if (!(error instanceof ProtocolError) || this.closed) throw error;
        return this.connect('auto');
      });
      const { tools } = await client.listTools(undefined, { timeout });
      return tools.map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema }));
    });
  }

  call(name: string, args: JsonObject, deadline: Deadline): Promise<ToolOutcome> {
    return this.within(deadline, `during a call of \`${name}\``, async () => {
      try {
        if (!this.client) throw new Error('it is not connected');
        return readResult(await this.client.callTool({ name, arguments: args }, { timeout }));
      } catch (error) {
        // Some servers answer with an error of the protocol when a handler throws, or the arguments are wrong.
        if (error instanceof ProtocolError) return { error: error.message };
        throw error;
      }
    });
  }

  /** Words a failure, with what the server has printed. */
  explain({ fault, message, details }: CallError, when: string): CallError {
    const log = this.launch.log.take();
    const problem = `the MCP server \`${this.target.label}\` ${message} ${when}${excerpt(log) || '.'}`;
    return new CallError(fault, problem, { ...details, log });
  }

  close(): void {
    this.closed = true;
    this.transport?.close().catch(() => undefined);
  }

  private async connect(mode: 'auto' | 'legacy'): Promise<Client> {
    const { target, launch } = this;
    void this.transport?.close();
    this.transport =
      'command' in target
        ? new McpProcess(target.command, launch)
        : new StreamableHTTPClientTransport(target.url, { requestInit: { ...noTimeouts, headers: target.headers } });
    this.client = new Client(
      { name: 'agent-evals', version: HARNESS_VERSION },
      { versionNegotiation: { mode }, logger: {} },
    );
    await this.client.connect(this.transport, { timeout });
    return this.client;
  }

  /** A server whose request was given up may still be working on it, so any failure ends the connection. */
  private async within<T>(deadline: Deadline, when: string, work: () => Promise<T>): Promise<T> {
    deadline.signal.throwIfAborted();
    let unwatch: (() => void) | undefined;
    const late = new Promise<never>((_, reject) => {
      unwatch = watch(deadline, () => {
        const seconds = Number(deadline.seconds.toFixed(1));
        reject(new CallError('crash', `gave no answer for ${seconds} s`, { timedOut: true }));
      });
    });
    try {
      return await Promise.race([work(), late]);
    } catch (error) {
      this.close();
      deadline.signal.throwIfAborted();
      if (this.failure) throw this.explain(this.failure, when);
      if (error instanceof CallError) throw this.explain(error, when);
      const { fault, message, details } = classify(describeThrown(error));
      // A server that has restarted answers 404 to the sessions that it had.
      throw this.explain(
        new CallError(details.status === 404 ? 'transient' : fault, `failed (${message})`, details),
        when,
      );
    } finally {
      unwatch?.();
    }
  }
}
