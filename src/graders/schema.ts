import * as z from 'zod';
import { tryJson } from '../io/json.js';
import { strict } from '../io/validate.js';
import { defineGrader } from './grader.js';
import { onJson } from './json.js';
import { loadValidator } from './validator.js';

export const schema = defineGrader({
  options: strict({
    schema: z.record(z.string(), z.unknown()).describe('A JSON Schema, inline or as the name of a file.'),
  }),
  readsText: true,
  check: (options) => loadValidator(options.schema),
  async grade(options, subject, _context, grader) {
    const validate = await loadValidator(options.schema);
    return onJson(subject, grader, tryJson, (output) => {
      const problem = validate(output, 'output');
      return { pass: !problem, reason: problem ?? 'the output is valid against the schema' };
    });
  },
});
