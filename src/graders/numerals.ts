/** A number as it is written. It has no `value` where that is ambiguous, or is more than a plain number or fraction. */
export interface Numeral {
  spelling: string;
  value?: { numerator: bigint; denominator: bigint };
}

type Ratio = NonNullable<Numeral['value']>;

const MAX_NUMERAL_LENGTH = 400;
const SPACE = String.raw`[ \u00a0\u2009\u202f]`;

// Digits with every separator that may belong to them, so that no fragment of "7 250" or "2,5" is taken for the whole.
const DIGITS = String.raw`(?:\d{1,3}(?:${SPACE}\d{3})+(?!\d)|\d+|(?<![\p{L}\d.])(?=\.\d))(?:[.,'’_]\d+){0,40}(?:[eE][-+−]?\d+(?![\p{L}\d]))?`;
const OPERAND = String.raw`(?:\{\s*[-−]?${DIGITS}\s*\}|\s*\d)`;
// A hyphen after a letter or digit joins or subtracts. Scripts that use no spaces put a sign right after a letter.
const SIGN = String.raw`(?:(?<![\p{L}\d)}])|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]))[-−–‐‑][$€£]?`;

const numeralPattern = new RegExp(
  String.raw`(?<sign>${SIGN})?(?<!\d)(?:(?:(?<whole>\d+) ?)?\\[dtc]?frac(?<over>${OPERAND})(?<under>${OPERAND})|(?:(?<mixed>\d+) (?=\d+\/\d))?(?<top>${DIGITS})(?: ?\/ ?(?<bottom>${DIGITS}))?)`,
  'gu',
);

/** What stands before or after a number that is only a part of an expression, a date or a time. */
const continued = {
  before: /(\d:|\/|\}\{|\\[dtc]?frac\{[^}]*|\^[({]?|\\sqrt\{?|√)$/,
  after: /^(\}\{|\s?(\\pi|π|\\sqrt|√)|\/(\\|π|√|\())/,
};

function normalise(text: string): string {
  return text
    .replace(/[０-９]|[－．／](?=[０-９\d])/g, (character) => character.normalize('NFKC'))
    .replace(/[¼-¾⅐-⅞]/g, (character) => ` ${character.normalize('NFKC')}`)
    .replaceAll('⁄', '/')
    .replace(/(?<=\d)(\{,\}|,\\!\s?|\\,)(?=\d)/g, ',');
}

const grouped = new RegExp(String.raw`^(\d*|[1-9]\d{0,2}((,|'|’|_|${SPACE})\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?$`);

function readDecimal(written = '1'): Ratio | undefined {
  const bare = written.replace(/^[{\s]+|[}\s]+$/g, '').replaceAll('−', '-');
  const [mantissa = '', exponent = '0'] = bare.replace(/^-/, '').split(/e/i);
  if (!grouped.test(mantissa) || Math.abs(Number(exponent)) > MAX_NUMERAL_LENGTH) return undefined;
  const shift = Number(exponent) - (mantissa.split('.')[1]?.length ?? 0);
  const digits = BigInt(mantissa.replace(/\D/g, '')) * (bare.startsWith('-') ? -1n : 1n);
  return { numerator: digits * 10n ** BigInt(Math.max(0, shift)), denominator: 10n ** BigInt(Math.max(0, -shift)) };
}

function readValue({
  sign,
  whole,
  mixed,
  over,
  under,
  top,
  bottom,
}: Record<string, string | undefined>): Ratio | undefined {
  const a = readDecimal(over ?? top);
  const b = readDecimal(under ?? bottom);
  if (!a || !b?.numerator) return undefined;
  const denominator = a.denominator * b.numerator;
  const numerator = a.numerator * b.denominator + BigInt(whole ?? mixed ?? 0) * denominator;
  return { numerator: sign ? -numerator : numerator, denominator };
}

/** The last number in a text. */
export function lastNumeral(written: string): Numeral | undefined {
  const whole = normalise(written);
  let end = whole.length;
  while (end && !/\d/.test(whole.charAt(end - 1))) end--;
  const text = whole.slice(Math.max(0, end - MAX_NUMERAL_LENGTH), end + 20);
  const match = [...text.matchAll(numeralPattern)].at(-1);
  if (!match) return undefined;
  const before = text.slice(0, match.index);
  const after = text.slice(match.index + match[0].length);
  if (continued.before.test(before) || continued.after.test(after) || match[0].length >= MAX_NUMERAL_LENGTH) {
    const expression =
      (before.split(/[\s=$]|\\boxed\{/).at(-1) ?? '') + match[0] + (/^ ?[^\s$.,]*/.exec(after)?.[0] ?? '');
    return {
      spelling: (continued.after.test(after) ? expression : (expression.split(/ (?=\D*$)/)[0] ?? '')).replace(
        /\}+$/,
        '',
      ),
    };
  }
  return { spelling: match[0], value: readValue(match.groups ?? {}) };
}

export const toNumber = ({ numerator, denominator }: Ratio): number => Number(numerator) / Number(denominator);
