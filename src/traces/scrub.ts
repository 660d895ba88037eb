import { isObject } from '../io/json.js';
import { REDACTED } from '../io/secret-names.js';
import { freeName } from '../io/text.js';

const email = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const card = /(?<![\w-])(?:\d{13,19}|\d{4}([ -])\d{4}\1\d{4}\1\d{4}|\d{4}([ -])\d{6}\2\d{4,5})(?![\w-])/g;
// International, with an area code in brackets or a trunk zero, or ten digits. Dates and short order numbers are none of these.
const phone =
  /(?<![\w#-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(\d{2,5}\)(?:[ .-]?\d){6,8}|0\d{1,4}(?:[ .-]?\d){8}|(?:1[ .-])?\d{3}[ .-]?\d{3}[ .-]?\d{4})(?![\w-])/g;

/** A card's number starts with 2 to 6 and passes Luhn's check, which most ids and timestamps do not. */
const isCardNumber = (digits: string): boolean =>
  /^[2-6]/.test(digits) &&
  Array.from(digits, Number)
    .reverse()
    .reduce((total, digit, index) => total + (index % 2 ? ((2 * digit) % 10) + Number(digit > 4) : digit), 0) %
    10 ===
    0;

const inJsonText = /"([^"\\]{1,60})"(\s*:\s*)"(?:[^"\\]|\\.)*"/g;

const scrubText = (text: string): string =>
  text
    .replace(email, '[email]')
    .replace(card, (digits) => (/\D/.test(digits) || isCardNumber(digits) ? '[card]' : digits))
    .replace(phone, '[phone]')
    .replace(inJsonText, (whole, key: string, colon: string) =>
      isSecretKey(key) ? `"${key}"${colon}"${REDACTED}"` : whole,
    );

const isSecretKey = (key: string): boolean =>
  /(password|passwd|secret|api[_-]?key|(access|auth|refresh|session)[_-]?token|^token|^authorization)$/i.test(key);

/**
 * Replaces e-mail addresses, card numbers and phone numbers by their shape, and passwords and tokens by their key. Names and
 * street addresses are not found.
 */
export function scrub(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => scrub(item, key));
  if (isObject(value)) {
    const taken = new Set<string>();
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [freeName(scrubText(name), taken), scrub(item, name)]),
    );
  }
  if (typeof value === 'string') return isSecretKey(key) ? REDACTED : scrubText(value);
  // Any other long number is more likely a time or an id.
  const scrubbed = typeof value === 'number' && /phone|mobile|card/i.test(key) ? scrubText(String(value)) : '';
  return scrubbed.startsWith('[') ? scrubbed : value;
}
