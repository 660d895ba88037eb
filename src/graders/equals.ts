import * as z from 'zod';
import { asList, asText, canonical, decoded } from '../records/json.js';
import { strict } from '../records/validate.js';
import { anyValue, defineGrader, outputText, quoted } from './grader.js';

export const equals = defineGrader({
  options: strict({
    value: anyValue.refine((value) => asList(value).length > 0, 'must not be an empty list'),
    ignoreCase: z.boolean().optional(),
  }),
  defaultsToExpected: true,
  grade({ value, ignoreCase }, subject) {
    const output = outputText(subject);
    const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text).normalize();
    const same = (wanted: unknown) =>
      typeof wanted === 'object'
        ? fold(canonical(wanted)) === fold(canonical(decoded(output)))
        : fold(asText(wanted).trim()) === fold(output);
    const pass = asList(value).some(same) || (Array.isArray(value) && same(value));
    return {
      pass,
      reason: pass
        ? `the output is ${quoted(output)}`
        : `expected ${asList(value).map(quoted).join(' or ')}, got ${quoted(output)}`,
    };
  },
});
