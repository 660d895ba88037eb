import { unescape } from 'node:querystring';
import { endpointSecrets } from '../../agents/http.js';
import { distinct, isObject, mapStrings, tooDeep, tryJson } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { isSecretName } from '../../io/secret-names.js';
import { headerSecrets } from '../../process/variables.js';
import type { ModelSettings, Suite } from '../../schema/suite.js';

/** A value, and the parts of it that may turn up alone: the keys in a list, or the lines of a private key. */
const withParts = (value: string): string[] => [
  value,
  ...value
    .split(/[\s,;]+/)
    .filter((part) => part.length >= 2 * limits.shortestSecret && !/^(https?:|[\w ]+=[^=])/.test(part)),
];

/** The secrets inside any value: a URL's password, `Password=…` in a connection string, and JSON under a secret's name. */
function embeddedSecrets(value: string): string[] {
  const inUrls = [...value.matchAll(/:\/\/[^/\s:@]*:([^/\s]+)@/g)].map(([, password = '']) => password);
  const inPairs = [...value.matchAll(/(?:^|[;?& ])(\w+)=([^;&\s]+)/g)].flatMap(([, name = '', item = '']) =>
    isSecretName(`_${name}`) ? item : [],
  );
  const inJson: string[] = [];
  const json = value.trimStart().startsWith('{') ? tryJson(value) : undefined;
  if (!tooDeep(json)) mapStrings(json, (text, key) => isSecretName(key) && inJson.push(...withParts(text)));
  return [...[...inUrls, ...inPairs].flatMap((item) => [item, unescape(item)]), ...inJson];
}

/** Secrets are found by value: those of secret-looking environment variables, and what the suite's settings name. */
export function findSecrets(suite: Suite | undefined): string[] {
  const { agent, judge, embedder, simulatedUser } = suite?.settings ?? {};
  const ofGraders: unknown[] = [];
  for (const { graders } of suite?.cases ?? [])
    for (const { judged, options } of graders) if (judged) ofGraders.push(options.model);
  const models = distinct([agent?.model, judge, embedder, simulatedUser, ...ofGraders]).filter(
    isObject,
  ) as Partial<ModelSettings>[];
  const named = new Set(models.map(({ apiKeyEnv }) => apiKeyEnv));
  return [
    ...[...Object.entries(process.env), ...Object.entries(suite?.variant?.env ?? {})].flatMap(([name, value = '']) => [
      ...(named.has(name) || isSecretName(name) ? withParts(value) : []),
      ...embeddedSecrets(value),
    ]),
    ...(agent?.http ? endpointSecrets(agent.http) : []),
    ...(agent?.model?.mcp ?? []).flatMap(({ url, headers }) => (url ? endpointSecrets({ url, headers }) : [])),
    ...models.flatMap(({ headers }) => headerSecrets(headers)),
  ]
    .map((value) => value.trim())
    .filter(({ length }) => length >= limits.shortestSecret);
}
