import * as z from 'zod';
import { asList, asText } from '../io/json.js';
import { strict } from '../io/validate.js';
import { anyValue, defineGrader, outputText, quoted } from './grader.js';
import { exactOption, outputForms } from './look-alikes.js';

const somethingToFind = (value: unknown): boolean =>
  asList(value).length > 0 && asList(value).every((item) => item !== null && asText(item).trim());

export const contains = defineGrader({
  options: strict({
    value: anyValue.refine(somethingToFind, 'is empty, and every output contains that'),
    any: z.boolean().optional(),
    ignoreCase: z.boolean().optional(),
    exact: exactOption,
  }),
  defaultsToExpected: true,
  defaults: { any: false, ignoreCase: false, exact: false },
  readsText: true,
  grade({ value, any, ignoreCase, exact }, subject) {
    const output = outputText(subject);
    const cased = (text: string) => (ignoreCase ? text.toLowerCase() : text).normalize();
    const forms = outputForms(output, exact).map(cased);
    // YAML reads true, True and TRUE as one value.
    const isIn = (item: unknown, form: string) =>
      (typeof item === 'boolean' ? form.toLowerCase() : form).includes(cased(asText(item)));
    const wanted = asList(value);
    const found = wanted.filter((item) => forms.some((form) => isIn(item, form)));
    const pass = any ? found.length > 0 : found.length === wanted.length;
    const named = pass ? found : wanted.filter((text) => !found.includes(text));
    return {
      pass,
      reason: `${pass ? 'found' : 'did not find'} ${named.map(asText).map(quoted).join(', ')} in ${quoted(output)}`,
    };
  },
});
