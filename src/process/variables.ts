import { ConfigError, type Place } from '../io/errors.js';

const variable = /\$\{(\w+)\}/g;

/** Fills in each `${NAME}` from the environment. `setting` names where the text stands, for the error. */
export const fillVariables = (text: string, setting: string, place?: Place): string =>
  text.replace(variable, (_, name: string) => {
    const value = process.env[name];
    if (value) return value.trim();
    throw new ConfigError(
      `${setting} reads \${${name}}, which is not set. Export it, or give it to the workflow step under \`env\`.`,
      place,
    );
  });

export const variableValues = (text: string): string[] =>
  [...text.matchAll(variable)].map(([, name = '']) => process.env[name] ?? '');

export const fillHeaders = (
  headers: Record<string, string> | undefined,
  setting: string,
  place?: Place,
): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers ?? {}).map(([name, value]) => [name.toLowerCase(), fillVariables(value, setting, place)]),
  );

/** The values that headers hold or read, none of which may reach an output. */
export const headerSecrets = (headers: Record<string, string> = {}): string[] =>
  Object.entries(headers).flatMap(([name, value]) =>
    /^(accept|content-type|user-agent)$/i.test(name)
      ? []
      : [value, value.replace(/^(Bearer|Basic|Token) /i, ''), ...variableValues(value)].filter(
          (text) => !text.includes('${'),
        ),
  );
