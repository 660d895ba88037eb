import type { Failure } from './failure.js';

type Loose = Record<string, unknown>;

const loose = (value: unknown): Loose => (typeof value === 'object' && value !== null ? (value as Loose) : {});

function classNames(value: object): string[] {
  const parent = Object.getPrototypeOf(value) as object | null;
  return parent ? [parent.constructor.name, ...classNames(parent)] : [];
}

function header(headers: unknown, name: string): string | undefined {
  const table = loose(headers);
  const value = typeof table.get === 'function' ? (headers as Headers).get(name) : table[name];
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** Reads the fields that SDKs put on their exceptions. It imports nothing, so that workers start quickly. */
export function describeThrown(thrown: unknown): Failure {
  const chain: Loose[] = [];
  for (let link = thrown; link && chain.length < 5; link = loose(link).cause ?? loose(link).lastError)
    chain.push(loose(link));
  const holders = chain.flatMap((link) => [link, loose(link.response), loose(link.$metadata)]);
  const headers = holders.map((each) => each.headers ?? each.responseHeaders).find(Boolean);
  const { name, message } = loose(thrown);
  const cause = chain.length > 1 ? chain.at(-1)?.message : undefined;
  const text = typeof message === 'string' ? message : typeof thrown === 'string' ? thrown : JSON.stringify(thrown);
  return {
    message: `${typeof name === 'string' ? `${name}: ` : ''}${text}${typeof cause === 'string' && !text.includes(cause) ? ` (${cause})` : ''}`,
    status: holders
      .flatMap((each) => [each.status, each.status_code, each.statusCode, each.httpStatusCode])
      .map(Number)
      .find((status) => status >= 100),
    kinds: chain
      .flatMap((link) => [link.code, link.type, link.name, ...classNames(link)])
      .filter((kind) => typeof kind === 'string'),
    headers: { 'retry-after': header(headers, 'retry-after'), 'retry-after-ms': header(headers, 'retry-after-ms') },
    body: holders
      .map((each) => each.responseBody ?? each.error ?? each.data ?? each.body)
      .find((body) => typeof body === 'string' || body?.constructor === Object),
  };
}
