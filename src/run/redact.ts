import { endpointSecrets } from '../agents/http.js';
import { distinct, isObject } from '../io/json.js';
import { escapePattern } from '../io/text.js';
import { headerSecrets } from '../process/variables.js';
import type { ModelSettings, Suite } from '../schema/suite.js';

const secretName =
  /(KEY|TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|AUTHORIZATION|COOKIE|(^|_)(AUTH|PASS|PAT|DSN|JWT))($|[_-])/i;
const aboutASecret = /[_-](BUDGET|LIMIT|FILE|PATH|DIR|SOCK|NAME|TYPE|MODE|METHOD|PROVIDER)$/i;

/** Shorter values turn up in ordinary text. */
const SHORTEST = 8;

/** The spellings in which a value ends up in logs and error messages. */
function spellings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Inside longer base64 a value is spelt in one of three ways, by its offset, and shares its outer characters.
  const base64 = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'),
  );
  const escaped = (text: string) => JSON.stringify(text).slice(1, -1);
  // A grader's reason quotes an output that may itself be JSON.
  return [
    secret,
    escaped(secret),
    escaped(escaped(secret)),
    encodeURIComponent(secret),
    bytes.toString('base64'),
    ...base64,
  ];
}

function secretsIn(suite: Suite | undefined): string[] {
  const { agent, judge } = suite?.settings ?? {};
  const models = [
    agent?.model,
    judge,
    ...(suite?.cases.flatMap(({ graders }) =>
      graders.flatMap(({ judged, options }) => (judged ? [options.model] : [])),
    ) ?? []),
  ];
  const named = new Set(models.filter(isObject).map(({ apiKeyEnv }) => apiKeyEnv));
  const fromEnvironment = Object.entries(process.env).flatMap(([name, value = '']) => {
    const password = /:\/\/[^/\s:@]*:([^/\s@]+)@/.exec(value)?.[1] ?? [];
    const secret = named.has(name) || (secretName.test(name) && !aboutASecret.test(name));
    return (secret ? [value, ...value.split('\n').filter(({ length }) => length >= 2 * SHORTEST)] : []).concat(
      password,
    );
  });
  return [
    ...fromEnvironment,
    ...(agent?.http ? endpointSecrets(agent.http) : []),
    ...distinct(models.filter(isObject).map(({ headers }) => headers as ModelSettings['headers'])).flatMap((headers) =>
      headerSecrets(headers),
    ),
  ]
    .map((value) => value.trim())
    .filter(({ length }) => length >= SHORTEST);
}

/** Copies a value with every secret in its strings and keys replaced. */
export type Redact = <T>(value: T) => T;

/** Secrets are found by value: those of secret-looking environment variables, and what the suite's settings name. */
export function redactor(suite?: Suite): Redact {
  const forms = distinct(secretsIn(suite).flatMap(spellings)).sort((a, b) => b.length - a.length);
  if (!forms.length) return (value) => value;
  const pattern = new RegExp(forms.map(escapePattern).join('|'), 'g');
  const text = (value: string) => value.replace(pattern, '[redacted]');
  const walk = (value: unknown): unknown => {
    if (typeof value === 'string') return text(value);
    if (Array.isArray(value)) return value.map(walk);
    return isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [text(key), walk(item)]))
      : value;
  };
  return <T>(value: T) => walk(value) as T;
}
