import { Ajv, type ValidateFunction } from 'ajv';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { asText, distinct, type JsonObject } from '../io/json.js';

/** A schema that names no dialect is read as 2020-12. */
export function compileSchema({ $schema, ...rules }: JsonObject): ValidateFunction {
  const dialect = asText($schema);
  const Validator = dialect.includes('draft-0') ? Ajv : dialect.includes('2019') ? Ajv2019 : Ajv2020;
  // Unknown keywords are refused, as a misspelt one would check nothing. These only annotate.
  const keywords = distinct([
    'discriminator',
    'example',
    'markdownDescription',
    ...(JSON.stringify(rules).match(/(?<=")x-[\w-]+(?=":)/g) ?? []),
  ]);
  const ajv = new Validator({
    keywords,
    formats: fullFormats,
    strictTypes: false,
    strictTuples: false,
    allowMatchingProperties: true,
    logger: false,
  });
  return ajv.compile({ ...rules, $async: false });
}
