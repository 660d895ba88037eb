import type { ValidateFunction } from 'ajv';
import * as z from 'zod';
import { asText, type JsonObject } from '../records/json.js';
import { strict } from '../records/validate.js';
import { defineGrader } from './grader.js';
import { onJson } from './json.js';
import { bounded } from './patterns.js';

const compiled = new Map<string, Promise<ValidateFunction>>();

function validatorOf(written: JsonObject): Promise<ValidateFunction> {
  const text = JSON.stringify(written);
  const validator =
    compiled.get(text) ?? import('./compile-schema.js').then(({ compileSchema }) => compileSchema(written));
  compiled.set(text, validator);
  return validator;
}

export const schema = defineGrader({
  options: strict({
    schema: z.record(z.string(), z.unknown()).describe('A JSON Schema, inline or as the name of a file.'),
  }),
  check: (options) => validatorOf(options.schema),
  async grade(options, subject) {
    const validate = await validatorOf(options.schema);
    return onJson(subject, (output) => {
      if (bounded('the schema', () => validate(output)))
        return { pass: true, reason: 'the output is valid against the schema' };
      const {
        instancePath,
        message = 'is not valid',
        params,
      } = validate.errors?.[0] ?? { instancePath: '', params: {} };
      const { additionalProperty, allowedValues } = params as JsonObject;
      const detail = asText(additionalProperty ?? allowedValues);
      return { pass: false, reason: `output${instancePath.replaceAll('/', '.')} ${message}${detail && `: ${detail}`}` };
    });
  },
});
