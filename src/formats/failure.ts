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

/** Bedrock gives these a status of 400 or 424, and says to try again. */
const awsTrouble = /^(ServiceQuotaExceeded|Throttling|Model(Stream)?Error)Exception/;

/** Google and xAI report a bad key as a bad request. */
const badKey = /API_KEY_INVALID|API key (not valid|expired)|Incorrect API key provided/;

const filterCode =
  /^(content_filter|ResponsibleAIPolicyViolation|(image_)?content_policy_violation|(bio|cyber)_policy|misalignment_policy_violation|moderation_blocked|data_inspection_failed)$/;

/** OpenRouter's, OpenAI's and Anthropic's words, where the code does not tell a filter from a bad request. */
const filterWords =
  /flagged_input|requires moderation|flagged as potentially violating|blocked by content filtering policy/;

/** What providers call a fault of the request where there is no status to tell it by. */
const requestFault =
  /^(invalid_(?!api_key)\w+|\w+_(too_(large|long|small)|not_found)|not_found(_error)?|context_(length|window)_exceeded|(max_tokens|token_limit)_exceeded|tool_use_failed|image_parse_error|unsupported_\w+|empty_image_file|validationException)$/i;

const overflow = /context (length|window|size)|prompt is too long/i;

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
    mapStrings(value, (text, key) => ['type', 'code', 'error_code', 'error_type'].includes(key) && codes.push(text));
  return codes;
}

// Some SDKs have the provider's error only as JSON in their message.
const codesOf = ({ kinds = [], body, message }: Failure): string[] => [
  ...kinds,
  ...codesIn(body ?? message.slice(message.indexOf('{'))),
];

const textOf = ({ message, body }: Failure): string =>
  `${message} ${typeof body === 'string' ? body : tooDeep(body) ? '' : asText(body)}`;

/** Whether a content filter or moderation stopped this one request. That is the provider's answer to it. */
export function isFiltered(failure: Failure): boolean {
  const { status = 400 } = failure;
  if (status === 401 || status === 429 || (status >= 500 && status < 600)) return false;
  return codesOf(failure).some((code) => filterCode.test(code)) || filterWords.test(textOf(failure));
}

/** Whether an error says that the request was at fault. One that says nothing may be the provider's own. */
export const blamesRequest = (failure: Failure): boolean =>
  (failure.status !== undefined && failure.status >= 400 && failure.status < 500) ||
  codesOf(failure).some((code) => requestFault.test(code)) ||
  overflow.test(failure.message);

function retryAfter(failure: Failure): number | undefined {
  const { headers = {} } = failure;
  const milliseconds = headers['retry-after-ms'];
  const written = headers['retry-after'];
  const readings = [
    Number(milliseconds || NaN) / 1000,
    Number(written || NaN),
    (Date.parse(written ?? '') - Date.now()) / 1000,
    // Google has it in the body.
    Number(/retryDelay\W{1,8}([\d.]+)s/.exec(textOf(failure))?.[1]),
  ];
  const seconds = readings.find(Number.isFinite);
  return seconds === undefined ? undefined : Math.max(0, seconds);
}

/** Decides, for agents and judges alike, whose fault a failure is and whether another try can help. */
export function classify(failure: Failure): CallError {
  const { message, status, log, spent } = failure;
  const codes = codesOf(failure);
  const details = { status, log, spent };
  const wait = retryAfter(failure);
  if (isFiltered(failure)) return new CallError('crash', message, details);
  // OpenRouter names a time when it is only the calls in flight that hold the balance.
  if (status === 402 && wait !== undefined)
    return new CallError('transient', message, { ...details, retryAfter: wait });
  if (status === 402 || codes.some((code) => spentQuota.has(code)) || spentBalance.test(textOf(failure)))
    return new CallError('fatal', `the quota is spent: ${message}`, details);
  if (status === 401 || status === 403 || badKey.test(textOf(failure)))
    return new CallError('fatal', `the key was refused${status ? ` (${status})` : ''}: ${message}`, details);
  const busy =
    status !== undefined && status >= 400
      ? [408, 409, 429].includes(status) ||
        (status >= 500 && status < 600) ||
        awsTrouble.test(failure.headers?.['x-amzn-errortype'] ?? '')
      : codes.some((code) => providerTrouble.test(code));
  if (!busy && !codes.some((code) => lostConnection.has(code))) return new CallError('crash', message, details);
  return new CallError('transient', message, { ...details, retryAfter: wait });
}
