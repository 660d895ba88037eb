import * as z from 'zod';
import { decoded } from '../io/exact-json.js';
import { asList, asText, canonical } from '../io/json.js';
import { strict } from '../io/validate.js';
import { anyValue, defineGrader, outputText, quoted } from './grader.js';
import { exactOption, outputForms } from './look-alikes.js';

export const equals = defineGrader({
  options: strict({
    value: anyValue.refine((value) => asList(value).length > 0, 'must not be an empty list'),
    ignoreCase: z.boolean().optional(),
    exact: exactOption,
  }),
  defaultsToExpected: true,
  defaults: { ignoreCase: false, exact: false },
  readsText: true,
  grade({ value, ignoreCase, exact }, subject) {
    const output = outputText(subject);
    const cased = (text: string) => (ignoreCase ? text.toLowerCase() : text).normalize();
    const equal = (wanted: unknown, form: string) => {
      if (typeof wanted === 'object') return cased(canonical(wanted)) === cased(canonical(decoded(form)));
      // YAML reads true, True and TRUE as one value, and a number that the agent returns as such has no spelling.
      if (typeof wanted === 'boolean') return String(wanted) === form.toLowerCase();
      if (typeof subject.reply.output === 'number' && /\d\.\d*0$/.test(asText(wanted)))
        return Number(wanted) === Number(form);
      return cased(asText(wanted).trim()) === cased(form);
    };
    const same = (wanted: unknown) => outputForms(output, exact).some((form) => equal(wanted, form));
    const pass = asList(value).some(same) || (Array.isArray(value) && same(value));
    return {
      pass,
      reason: pass
        ? `the output is ${quoted(output)}`
        : `expected ${asList(value).map(quoted).join(' or ')}, got ${quoted(output)}`,
    };
  },
});
