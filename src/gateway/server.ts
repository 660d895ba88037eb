import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Attempt, now } from '../calls/record.js';
import { readModelRequest } from '../formats/model-request.js';
import { loadPrices } from '../models/prices.js';
import type { ModelAddress } from '../process/worker.js';
import { receiveBody } from './body.js';
import { Line } from './line.js';
import { relay } from './relay.js';
import { createDispatcher, usesProxy } from './steps/forward.js';
import { refuse, type RelaySettings } from './steps/step.js';
import { basePath, keyVariables, type Upstream, upstreamPath } from './upstreams.js';

const HOST = '127.0.0.1';
export const PLACEHOLDER_KEY = 'no-key-needed-for-cached-calls';

/** One process's way in. Its calls belong to whichever attempt the process is serving. */
interface Entrance {
  upstreams: Map<string, Upstream>;
  line?: Line;
}

/** The loopback server that stands between agents and their models for the length of a run. */
export class GatewayServer {
  /** The calls that belong to no trial, such as those made while an agent loads. */
  readonly strays: Attempt = { role: 'agent', calls: [] };
  private readonly strayLine = new Line(this, this.strays);
  private readonly entrances = new Map<string, Entrance>();
  private readonly settings: RelaySettings;
  private readonly server = createServer(
    { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 1 << 17 },
    (incoming, outgoing) => {
      this.serve(incoming, outgoing).catch(() => outgoing.destroy());
    },
  );
  private origin = '';

  constructor(
    private readonly upstreams: Map<string, Upstream>,
    settings: Omit<RelaySettings, 'dispatcher'>,
  ) {
    this.settings = { ...settings, dispatcher: createDispatcher() };
    settings.budget.open(this.strays);
  }

  async listen(): Promise<void> {
    // With the prices at hand, a call is on record before its client can send the next.
    await loadPrices();
    await once(this.server.listen(0, HOST), 'listening');
    this.origin = `http://${HOST}:${(this.server.address() as AddressInfo).port}`;
  }

  /** A new address, whose random token ties the calls that arrive on it to one process. */
  createAddress(upstreams = this.upstreams): ModelAddress {
    const token = randomBytes(16).toString('hex');
    this.entrances.set(token, { upstreams });
    const env = Object.fromEntries(
      [...upstreams].map(([name, { url }]) => [name, `${this.origin}/${token}/${name}${basePath(url)}`]),
    );
    if (usesProxy())
      env.NO_PROXY = env.no_proxy = [process.env.no_proxy || process.env.NO_PROXY, HOST].filter(Boolean).join(',');
    // Clients refuse to start without a key, even if they never need it.
    if (this.settings.cacheOnly)
      for (const name of keyVariables(upstreams)) if (!process.env[name]) env[name] = PLACEHOLDER_KEY;
    return { token, env, close: () => this.entrances.delete(token) };
  }

  /** Sends an address's calls to a line, until the function that it returns is called. */
  attach(token: string, line: Line): () => void {
    const entrance = this.entrances.get(token);
    if (entrance) entrance.line = line;
    return () => {
      if (entrance?.line === line) entrance.line = undefined;
    };
  }

  close(): void {
    this.server.close().closeAllConnections();
    void this.settings.dispatcher.destroy();
  }

  private async serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const [, token = '', name = '', rest = ''] = /^\/(\w+)\/(\w+)(\/.*)?$/s.exec(incoming.url ?? '') ?? [];
    const entrance = this.entrances.get(token);
    const upstream = entrance?.upstreams.get(name)?.url;
    if (!entrance || !upstream) {
      refuse(outgoing, 403, 'This is not an address that agent-evals gave out.');
      return;
    }
    // Azure's client for JavaScript prefers OPENAI_BASE_URL to its own endpoint, and its key must not go to OpenAI.
    if (name.startsWith('OPENAI_') && entrance.upstreams.get(name)?.isDefault && /[?&]api-version=/.test(rest)) {
      refuse(
        outgoing,
        401,
        'This call is meant for Azure. Set OPENAI_BASE_URL to your Azure endpoint followed by /openai.',
      );
      return;
    }
    // Clients that try a WebSocket first fall back to HTTP on this status.
    if (/websocket/i.test(incoming.headers.upgrade ?? '')) {
      refuse(outgoing, 426, 'The gateway of agent-evals speaks HTTP only.');
      return;
    }
    const line = entrance.line ?? this.strayLine;
    const head = {
      method: incoming.method ?? 'GET',
      upstream,
      path: upstreamPath(name, upstream, rest || '/'),
      headers: incoming.headers,
    };
    const connection = new AbortController();
    outgoing.once('close', () => {
      if (!outgoing.writableEnded) connection.abort();
    });
    const call = receiveBody(incoming).then(async (body) => {
      const request = readModelRequest(head, Buffer.isBuffer(body) ? body : undefined);
      await relay({ request, body, outgoing, began: now(), hungUp: connection.signal, line, settings: this.settings });
    });
    await line.track(call, outgoing);
  }
}
