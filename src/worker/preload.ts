// Loaded into each Node process of an agent whose suite names hosts. Node's own clients ignore HTTPS_PROXY, so this sends
// every connection to a named host through the gateway, and refuses those to a denied one.
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import tls from 'node:tls';
import { type HostRules, treatConnection } from '../io/host-patterns.js';

const rules = JSON.parse(process.env.AGENT_EVALS_HOSTS ?? '{}') as HostRules;
const proxy = new URL(process.env.AGENT_EVALS_PROXY ?? 'http://127.0.0.1');
const toProxy = { host: proxy.hostname, port: Number(proxy.port), lookup: undefined };

type Options = Partial<net.TcpNetConnectOpts> & { path?: string; socket?: unknown };
type Connect<This, Result> = (this: This, ...args: unknown[]) => Result;

/** Both `connect`s take options, or a port and a host, and then a callback. */
function readArguments(given: unknown[]): { options: Options; callback: unknown[] } {
  const args = Array.isArray(given[0]) ? (given[0] as unknown[]) : given;
  const [port, host] = args;
  const written = args.find((each) => typeof each === 'object') as Options | undefined;
  const positional = typeof port === 'object' ? {} : { port: Number(port), ...(typeof host === 'string' && { host }) };
  return { options: { ...positional, ...written }, callback: args.filter((each) => typeof each === 'function') };
}

/** Where a connection that has to go through the gateway leads. */
function findRoute({ host, port, path, socket }: Options): { authority: string; denied: boolean } | undefined {
  const name = (host || 'localhost').toLowerCase().replace(/\.$/, '');
  const destination = { hostname: net.isIPv6(name) ? `[${name}]` : name, port: Number(port) };
  if (path || socket || !destination.port || (name === toProxy.host && destination.port === toProxy.port))
    return undefined;
  const treatment = treatConnection(rules, destination);
  if (treatment === 'pass') return undefined;
  return { authority: `${destination.hostname}:${destination.port}`, denied: treatment === 'deny' };
}

// eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its socket
const connectSocket = net.Socket.prototype.connect as Connect<net.Socket, net.Socket>;
const connectSecurely = tls.connect as Connect<unknown, tls.TLSSocket>;

function route(this: net.Socket, ...args: unknown[]): net.Socket {
  const { options, callback } = readArguments(args);
  const { authority, denied } = findRoute(options) ?? {};
  if (!authority) return connectSocket.apply(this, args);
  connectSocket.call(this, { ...options, ...toProxy }, ...callback);
  // The gateway sends no answer to this, so what the client writes next can follow at once.
  const token = Buffer.from(`${proxy.username}:x`).toString('base64');
  this.write(
    `CONNECT ${authority} HTTP/1.1\r\nhost: ${authority}\r\nproxy-authorization: Basic ${token}\r\nagent-evals-connection: routed\r\n\r\n`,
  );
  if (denied) this.destroy(new Error(`the connection to ${authority} is denied by gateway.hosts in the eval suite`));
  return this;
}

function routeSecurely(...args: unknown[]): tls.TLSSocket {
  const { options, callback } = readArguments(args);
  if (!findRoute(options)) return connectSecurely(...args);
  const socket = route.call(new net.Socket(), { host: options.host, port: options.port, noDelay: true });
  return connectSecurely({ ...options, socket }, ...callback);
}

net.Socket.prototype.connect = route;
tls.connect = routeSecurely;
syncBuiltinESMExports();
