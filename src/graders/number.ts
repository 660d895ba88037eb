import * as z from 'zod';
import { asText } from '../records/json.js';
import { strict } from '../records/validate.js';
import { anyValue, defineGrader, outputText, quoted } from './grader.js';

// A hyphen after a letter or digit joins or subtracts; elsewhere it is a sign, which may stand before a currency's.
const numeral =
  /((?<![\p{L}\d)])[-−][$€£]?)?((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]\d+)?|(?<![\p{L}\d.])\.\d+)/gu;

export function lastNumber(text: string): number | undefined {
  let last: RegExpExecArray | undefined;
  for (const match of text.matchAll(numeral)) last = match;
  return last && Number(last[2]?.replaceAll(',', '')) * (last[1] ? -1 : 1);
}

export const number = defineGrader({
  options: strict({
    value: anyValue.refine((value) => lastNumber(asText(value)) !== undefined, 'holds no number'),
    tolerance: z.number().min(0).optional(),
  }),
  defaultsToExpected: true,
  grade({ value, tolerance = 0 }, subject) {
    const output = outputText(subject);
    const [wanted = NaN, found] = [asText(value), output].map(lastNumber);
    if (found === undefined)
      return { pass: false, reason: `expected ${wanted}, and there is no number in ${quoted(output)}` };
    const pass = Math.abs(found - wanted) <= tolerance * (1 + 1e-9);
    return {
      pass,
      reason: pass ? `the last number is ${found}` : `expected ${wanted}, and the last number is ${found}`,
    };
  },
});
