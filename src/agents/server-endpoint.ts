import { ConfigError } from '../io/errors.js';
import { mapStrings } from '../io/json.js';
import { acceptsConnections, fillPort } from '../process/ports.js';
import type { ServerSettings } from '../process/server.js';
import { fillVariables } from '../process/variables.js';
import type { Endpoint, Suite } from '../schema/suite.js';
import { type Client, createClient } from './http.js';
import { sendDirectly } from './send.js';

/** Stands for a server's port while the settings are checked. */
const ANY_PORT = 65_535;
const loopback = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

interface ServerEndpoint extends Pick<ServerSettings, 'host' | 'fixedPort' | 'probe'> {
  clientFor: (port: number) => Client;
}

/** Where the servers that `start` runs are reached. Settings that could reach any other server are a `ConfigError`. */
export function readServerEndpoint(endpoint: Endpoint, { source }: Suite): ServerEndpoint {
  const at = (...keys: string[]) => source.at(['agent', 'http', ...keys]);
  const clientFor = (port: number) =>
    createClient(mapStrings(endpoint, (text) => fillPort(text, port)) as Endpoint, at());
  const url = new URL(clientFor(ANY_PORT).url);
  if (!loopback.test(url.hostname))
    throw new ConfigError(
      `agent.http.url: "${endpoint.url}" is not the server that \`start\` runs. Begin it with http://127.0.0.1:\${PORT}, or remove \`start\`.`,
      at('url'),
    );
  const written = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  const fixedPort = written === ANY_PORT ? undefined : written;

  const ready = endpoint.ready;
  const readyAt = (port: number) => fillVariables(fillPort(ready ?? '', port), 'agent.http.ready', at('ready'));
  const sample = readyAt(fixedPort ?? ANY_PORT);
  if (!URL.canParse(sample, url.href) || new URL(sample, url).origin !== url.origin)
    throw new ConfigError(
      `agent.http.ready: "${ready ?? ''}" is not on the host and port of \`url\`. Give a path, such as /health.`,
      at('ready'),
    );

  const host = url.hostname.replace(/^\[|\]$/g, '');
  async function probe(port: number, signal: AbortSignal): Promise<string | undefined> {
    if (!(await acceptsConnections(host, port, signal))) return `nothing listened on port ${port}, which is $PORT`;
    if (!ready) return undefined;
    const { url: base, headers } = clientFor(port);
    const address = new URL(readyAt(port), base);
    const answered = new AbortController();
    const options = { method: 'GET', headers, signal: AbortSignal.any([signal, answered.signal]) };
    const response = await sendDirectly(address.href, options).catch(() => undefined);
    answered.abort();
    if (!response) return `${ready} did not answer`;
    return response.status < 400 ? undefined : `${ready} answered ${response.status}`;
  }
  return { host, fixedPort, probe, clientFor };
}
