import type { ValidateFunction } from 'ajv';
import * as z from 'zod';
import { asText, distinct, type JsonObject } from '../records/json.js';
import { strict } from '../records/validate.js';
import { defineGrader } from './grader.js';
import { onJson } from './json.js';
import { bounded } from './patterns.js';

async function compile(written: JsonObject, text: string): Promise<ValidateFunction> {
  const { $schema: dialect, ...rules } = written;
  const Ajv = /draft-0/.test(asText(dialect))
    ? (await import('ajv')).Ajv
    : asText(dialect).includes('2019')
      ? (await import('ajv/dist/2019.js')).Ajv2019
      : (await import('ajv/dist/2020.js')).Ajv2020;
  // Unknown keywords are refused, as a misspelt one would check nothing. These only annotate.
  const keywords = distinct(['example', 'markdownDescription', ...(text.match(/(?<=")x-[\w-]+(?=":)/g) ?? [])]);
  const ajv = new Ajv({
    keywords,
    strictTypes: false,
    strictTuples: false,
    allowMatchingProperties: true,
    logger: false,
  });
  const { fullFormats } = await import('ajv-formats/dist/formats.js');
  for (const [name, format] of Object.entries(fullFormats)) ajv.addFormat(name, format);
  return ajv.compile({ ...rules, $async: false });
}

const compiled = new Map<string, Promise<ValidateFunction>>();

function validatorOf(written: JsonObject): Promise<ValidateFunction> {
  const text = JSON.stringify(written);
  const validator = compiled.get(text) ?? compile(written, text);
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
      const [{ instancePath = '', message = 'is not valid', params = {} } = {}] = validate.errors ?? [];
      const { additionalProperty, allowedValues } = params as JsonObject;
      const detail = asText(additionalProperty ?? allowedValues);
      return { pass: false, reason: `output${instancePath.replaceAll('/', '.')} ${message}${detail && `: ${detail}`}` };
    });
  },
});
