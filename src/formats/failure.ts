import { CallError, type Spend } from '../io/errors.js';
import { decoded } from '../io/exact-json.js';
import { asText, mapStrings, tooDeep } from '../io/json.js';

/** What is known of a failed call, whoever made it. */
export interface Failure {
  message: string;
  status?: number;
  /** Error codes and class names, along the chain of causes. */
  kinds?: string[];
  headers?: Record<string, string | undefined>;
  body?: unknown;
  log?: string;
  spent?: Spend;
}

const spentQuota = new Set(['insufficient_quota', 'enforced_spend_limit_reached', 'billing_error']);

/** Anthropic reports an empty balance and a spend limit as a bad request. */
const spentBalance = /credit balance is too low|reached your specified (workspace )?API usage limits/i;

/** What providers call their own trouble where there is no status to tell it by, as in the middle of a stream. */
const providerTrouble =
  /^(overloaded(_error)?|api_error|rate_limit(_error|_exceeded)?|server_error|server_is_overloaded|timeout_error|(throttling|serviceUnavailable|internalServer|modelStreamError)Exception)$/i;

const lostConnection = new Set([
  ...[
    'ECONNRESET',
    'ECONNREFUSED',
    'ECONNABORTED',
    'ETIMEDOUT',
    'EAI_AGAIN',
    'ENOTFOUND',
    'EHOSTUNREACH',
    'ENETUNREACH',
  ],
  ...['UND_ERR_SOCKET', 'UND_ERR_CONNECT_TIMEOUT', 'UND_ERR_HEADERS_TIMEOUT', 'UND_ERR_BODY_TIMEOUT'],
  ...[
    'APIConnectionError',
    'ConnectionError',
    'NetworkError',
    'ConnectTimeout',
    'RemoteProtocolError',
    'ClientConnectionError',
    'gaierror',
  ],
]);

function codesIn(body: unknown): string[] {
  const codes: string[] = [];
  const value = decoded(body);
  if (!tooDeep(value))
    mapStrings(value, (text, key) => ['type', 'code', 'error_code'].includes(key) && codes.push(text));
  return codes;
}

function retryAfter(headers: Failure['headers'] = {}): number | undefined {
  const milliseconds = headers['retry-after-ms'];
  const written = headers['retry-after'];
  const readings = [
    Number(milliseconds || NaN) / 1000,
    Number(written || NaN),
    (Date.parse(written ?? '') - Date.now()) / 1000,
  ];
  const seconds = readings.find(Number.isFinite);
  return seconds === undefined ? undefined : Math.max(0, seconds);
}

/** Decides, for agents and judges alike, whose fault a failure is and whether another try can help. */
export function classify({ message, status, kinds = [], headers, body, log, spent }: Failure): CallError {
  // Some SDKs have the provider's error only as JSON in their message.
  const codes = [...kinds, ...codesIn(body ?? message.slice(message.indexOf('{')))];
  const details = { status, log, spent };
  const explained = typeof body === 'string' ? body : tooDeep(body) ? '' : asText(body);
  if (status === 402 || codes.some((code) => spentQuota.has(code)) || spentBalance.test(message + explained))
    return new CallError('fatal', `the quota is spent: ${message}`, details);
  if (status === 401 || status === 403)
    return new CallError('fatal', `the key was refused (${status}): ${message}`, details);
  const busy =
    status !== undefined && status >= 400
      ? [408, 409, 429].includes(status) || (status >= 500 && status < 600)
      : codes.some((code) => providerTrouble.test(code));
  if (!busy && !codes.some((code) => lostConnection.has(code))) return new CallError('crash', message, details);
  return new CallError('transient', message, { ...details, retryAfter: retryAfter(headers) });
}
