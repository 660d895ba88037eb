import { CallError, ConfigError } from '../../io/errors.js';
import { asList, type JsonObject } from '../../io/json.js';
import type { Deadline } from '../../process/deadline.js';
import { Log } from '../../process/log.js';
import { fillHeaders, fillVariables } from '../../process/variables.js';
import type { ModelAddress } from '../../process/worker.js';
import type { Suite } from '../../schema/suite.js';
import type { ToolDefinition, ToolOutcome } from '../../schema/tools.js';
import type { Routing } from '../agent.js';
import type { McpConnection, McpTarget } from './mcp-connection.js';

export function findMcpTargets({ settings, source }: Suite): McpTarget[] {
  return (settings.agent.model?.mcp ?? []).map(({ command, url = '', headers }, index) => {
    if (command) return { label: asList(command).join(' '), command };
    const place = source.at(['agent', 'model', 'mcp', index]);
    const address = fillVariables(url, 'an MCP server’s `url`', place);
    if (!/^https?:/.test(address) || !URL.canParse(address))
      throw new ConfigError(`agent.model.mcp.${index}.url: "${url}" is not an http or https address.`, place);
    const filled = fillHeaders(headers, 'an MCP server’s `headers`', place);
    return { label: url.replace(/\?.*/s, ''), url: new URL(address), headers: filled };
  });
}

export interface ToolboxSettings {
  definitions: ToolDefinition[];
  targets: McpTarget[];
  cwd: string;
  env: Record<string, string>;
  createAddress?: Routing['createAddress'];
}

/** The tools that one running trial has to itself: the definitions, and a connection to each MCP server. */
export class Toolbox {
  readonly tools: ToolDefinition[];
  /** The servers' own requests come to the gateway under this. */
  address?: ModelAddress;
  readonly log = new Log();
  private readonly connections: McpConnection[] = [];
  private readonly servers = new Map<string, McpConnection>();
  private stopped = false;

  constructor(private readonly settings: ToolboxSettings) {
    this.tools = [...settings.definitions];
  }

  get alive(): boolean {
    return !this.stopped && this.connections.every(({ alive }) => alive);
  }

  async start(deadline: Deadline): Promise<void> {
    const { targets, cwd, env, createAddress } = this.settings;
    if (!targets.length) return;
    // The client is large, and only a suite with `mcp` needs it.
    const { McpConnection } = await import('./mcp-connection.js');
    if (this.stopped) throw new CallError('unusable', 'the run has ended.');
    this.address = createAddress?.(env);
    const launch = { cwd, env: this.address?.env ?? env, log: this.log };
    this.connections.push(...targets.map((target) => new McpConnection(target, launch)));
    const lists = await Promise.all(
      this.connections.map(async (connection) => ({ connection, tools: await connection.open(deadline) })),
    );
    for (const { connection, tools } of lists) this.add(connection, tools);
    // What they printed by now belongs to no trial.
    this.log.take();
  }

  /** Gives nothing for a tool that is only defined. */
  call(name: string, args: JsonObject, deadline: Deadline): Promise<ToolOutcome> | undefined {
    this.requireAlive();
    return this.servers.get(name)?.call(name, args, deadline);
  }

  /** Throws if a server has broken since its last answer. */
  requireAlive(): void {
    for (const connection of this.connections)
      if (connection.failure) throw connection.explain(connection.failure, 'between calls');
  }

  stop(): void {
    this.stopped = true;
    this.address?.close();
    for (const connection of this.connections) connection.close();
  }

  private add(connection: McpConnection, tools: ToolDefinition[]): void {
    const server = `the MCP server \`${connection.target.label}\``;
    if (!tools.length) throw new CallError('crash', `${server} has no tools.`);
    for (const tool of tools) {
      if (this.tools.some(({ name }) => name === tool.name)) {
        const other = this.servers.get(tool.name)?.target.label ?? 'agent.model.tools';
        throw new CallError('crash', `${server} has a tool \`${tool.name}\`, and so has \`${other}\`. Rename one.`);
      }
      this.tools.push(tool);
      this.servers.set(tool.name, connection);
    }
  }
}
