import * as z from 'zod';
import { asList, asText } from '../records/json.js';
import { strict } from '../records/validate.js';
import { anyValue, defineGrader, outputText, quoted } from './grader.js';

const somethingToFind = (value: unknown): boolean =>
  asList(value).length > 0 && asList(value).every((item) => item !== null && asText(item).trim());

export const contains = defineGrader({
  options: strict({
    value: anyValue.refine(somethingToFind, 'is empty, and every output contains that'),
    any: z.boolean().optional(),
    ignoreCase: z.boolean().optional(),
  }),
  defaultsToExpected: true,
  grade({ value, any, ignoreCase }, subject) {
    const output = outputText(subject);
    const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text).normalize();
    const wanted = asList(value).map(asText);
    const searched = fold(output);
    const found = wanted.filter((text) => searched.includes(fold(text)));
    const pass = any ? found.length > 0 : found.length === wanted.length;
    const named = pass ? found : wanted.filter((text) => !found.includes(text));
    return { pass, reason: `${pass ? 'found' : 'did not find'} ${named.map(quoted).join(', ')} in ${quoted(output)}` };
  },
});
