import { asText, type JsonObject } from '../io/json.js';
import { bounded } from './patterns.js';

/** Gives the first way in which a value, called `name`, breaks the schema. */
type Validator = (value: unknown, name: string) => string | undefined;

const validators = new Map<string, Promise<Validator>>();

async function compile(schema: JsonObject): Promise<Validator> {
  const validate = (await import('./compile-schema.js')).compileSchema(schema);
  return (value, name) => {
    if (bounded('the schema', () => validate(value))) return undefined;
    const { instancePath, message = 'is not valid', params } = validate.errors?.[0] ?? { instancePath: '', params: {} };
    const { additionalProperty, allowedValues } = params as JsonObject;
    const detail = asText(additionalProperty ?? allowedValues);
    return `${name}${instancePath.replaceAll('/', '.')} ${message}${detail && `: ${detail}`}`;
  };
}

export function loadValidator(schema: JsonObject): Promise<Validator> {
  const text = JSON.stringify(schema);
  const validator = validators.get(text) ?? compile(schema);
  validators.set(text, validator);
  return validator;
}
