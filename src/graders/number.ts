import * as z from 'zod';
import { asText } from '../io/json.js';
import { strict } from '../io/validate.js';
import { anyValue, defineGrader, outputText, quoted } from './grader.js';
import { lastNumeral, type Numeral, toNumber } from './numerals.js';

/** Whole numbers are compared exactly, however long. A fraction equals the nearest floating-point number to it. */
function isSame(found: Numeral, wanted: Numeral, tolerance: number): boolean {
  const a = found.value;
  const b = wanted.value;
  if (!a || !b) return found.spelling === wanted.spelling;
  const difference = toNumber({
    numerator: a.numerator * b.denominator - b.numerator * a.denominator,
    denominator: a.denominator * b.denominator,
  });
  if (Math.abs(difference) <= tolerance * (1 + 1e-9)) return true;
  return toNumber(a) === toNumber(b) && Number.isFinite(toNumber(a)) && !Number.isInteger(toNumber(a));
}

export const number = defineGrader({
  options: strict({
    value: anyValue.refine((value) => lastNumeral(asText(value)) !== undefined, 'holds no number'),
    tolerance: z.number().min(0).optional(),
  }),
  defaultsToExpected: true,
  defaults: { tolerance: 0 },
  readsText: true,
  grade({ value, tolerance = 0 }, subject, _context, grader) {
    const output = outputText(subject);
    const wanted = lastNumeral(asText(value)) ?? { spelling: '' };
    const found = lastNumeral(output);
    if (!found)
      return { pass: false, reason: `expected ${wanted.spelling}, and there is no number in ${quoted(output)}` };
    if (isSame(found, wanted, tolerance)) return { pass: true, reason: `the last number is ${found.spelling}` };
    const unclear = [found, wanted].find((numeral) => !numeral.value);
    const note = unclear ? `; ${unclear.spelling} has no one plain value, so only the same spelling matches` : '';
    const reason = `expected ${wanted.spelling}, and the last number is ${found.spelling}${note}`;
    if (unclear && grader.not) throw new Error(reason);
    return { pass: false, reason };
  },
});
