import { distinct, isObject } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { REDACTED } from '../../io/secret-names.js';
import { escapePattern } from '../../io/text.js';
import type { Suite } from '../../schema/suite.js';
import { findSecrets } from './find-secrets.js';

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

/** A name that the agent chose is only redacted for a secret that is too long to be a word. */
const LONGER_THAN_A_WORD = 20;

export interface Redact {
  /** Copies a value with every secret in its strings and keys replaced. */
  <T>(value: T): T;
  /** For the name of a grade, by which it is matched with the baseline. */
  grade: (name: string) => string;
}

/** The length of the longest start of a secret with which a text ends. */
function cutSecretLength(text: string, forms: string[]): number {
  let longest = 0;
  for (const form of forms) {
    const tail = text.slice(-form.length);
    const start = form.slice(0, limits.shortestSecret);
    for (let at = tail.indexOf(start); at >= 0; at = tail.indexOf(start, at + 1))
      if (form.startsWith(tail.slice(at))) longest = Math.max(longest, tail.length - at);
  }
  return longest;
}

/** Redacts content, and never identity: the suite's own ids and names stay, even if a password such as "postgres" is in them. */
export function redactor(suite?: Suite): Redact {
  const forms = distinct(findSecrets(suite).flatMap(spellings));
  if (!forms.length) return Object.assign(<T>(value: T) => value, { grade: (name: string) => name });
  const anyOf = (texts: string[]) =>
    new RegExp(
      texts
        .toSorted((a, b) => b.length - a.length)
        .map(escapePattern)
        .join('|'),
      'g',
    );
  const secret = anyOf(forms);
  const names =
    suite?.cases.flatMap(({ id, category, graders }) => [id, category, ...graders.map(({ name }) => name)]) ?? [];
  const kept = new Set(distinct(names).filter((name) => name.search(secret) >= 0 && !forms.includes(name)));
  const pattern = anyOf([...forms, ...kept]);
  const text = (value: string) => {
    const whole = value.replace(pattern, (found) => (kept.has(found) ? found : REDACTED));
    if (!whole.includes('…')) return whole;
    // A message that quotes a long text cuts it with an ellipsis, which may fall inside a secret.
    const parts = whole.split('…').map((part, index, all) => {
      const length = index < all.length - 1 ? cutSecretLength(part, forms) : 0;
      return length ? part.slice(0, -length) + REDACTED : part;
    });
    return parts.join('…');
  };
  const walk = (value: unknown): unknown => {
    if (typeof value === 'string') return text(value);
    if (Array.isArray(value)) return value.map(walk);
    return isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [text(key), walk(item)]))
      : value;
  };
  const grade = (name: string) =>
    name.replace(pattern, (found) => (kept.has(found) || found.length < LONGER_THAN_A_WORD ? found : REDACTED));
  return Object.assign(<T>(value: T) => walk(value) as T, { grade });
}
