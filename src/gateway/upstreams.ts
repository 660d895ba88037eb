import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { ConfigError } from '../io/errors.js';
import { destinationOf, findOwnTreatment, type HostRules, isDecrypted } from '../io/host-patterns.js';
import { distinct, own } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import type { Suite } from '../schema/suite.js';

// Which variables are pointed at the gateway, and where each one leads.

const vendors: Record<string, string> = {
  OPENAI_BASE_URL: 'https://api.openai.com/v1',
  OPENAI_API_BASE: 'https://api.openai.com/v1',
  ANTHROPIC_BASE_URL: 'https://api.anthropic.com',
  GOOGLE_GEMINI_BASE_URL: 'https://generativelanguage.googleapis.com',
};

/** Clients read either name, so one that is set speaks for both. */
const twins: Record<string, string> = { OPENAI_BASE_URL: 'OPENAI_API_BASE', OPENAI_API_BASE: 'OPENAI_BASE_URL' };

export interface Upstream {
  url: URL;
  /** It is the vendor's or the suite's default, as nothing set the variable. */
  isDefault: boolean;
}

/** dotenv does not override a variable that we set, so what the agent's own files say has to be looked up here. */
function readEnvFiles(suite: Suite): NodeJS.Dict<string>[] {
  const above = (folder: string): string[] =>
    pathFrom(suite.root, folder).startsWith('..') || folder === suite.root || folder === dirname(folder)
      ? [folder]
      : [folder, ...above(dirname(folder))];
  return distinct([resolve(suite.folder, suite.settings.agent.cwd ?? '.'), suite.folder].flatMap(above))
    .flatMap((folder) => ['.env.local', '.env'].map((name) => join(folder, name)))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => parseEnv(new TextDecoder().decode(readFileSync(file))));
}

const isAzureVariable = (name: string): boolean => /^(AZURE_OPENAI_|OPENAI_API_VERSION$)/.test(name);

export function findUpstreams(suite: Suite, extra: Record<string, string>): Map<string, Upstream> {
  const sources = [suite.variant?.env ?? {}, process.env, ...readEnvFiles(suite)];
  const valueOf = (name = '') => sources.map((source) => source[name]).find(Boolean);
  const usesAzure = [extra, ...sources].flatMap((source) => Object.keys(source)).some(isAzureVariable);
  // LlamaIndex reads no other name, but LangChain's Azure clients refuse to start once this one has any value.
  const wanted = Object.entries(vendors).filter(([name]) => name !== 'OPENAI_API_BASE' || !usesAzure || valueOf(name));
  return new Map(
    Object.entries({ ...Object.fromEntries(wanted), ...extra }).map(([name, standard]) => {
      const set = valueOf(name) ?? valueOf(own(twins, name));
      const address = set ?? standard;
      if (!/^https?:/i.test(address) || !URL.canParse(address) || address.includes('${'))
        throw new ConfigError(
          `${name}, in the environment or a .env file, is not a plain http or https address, so the gateway cannot forward to it.`,
          suite.source.at(['gateway']),
        );
      return [name, { url: new URL(address), isDefault: set === undefined }];
    }),
  );
}

const keysOfHosts: [RegExp, ...string[]][] = [
  [/^bedrock/, 'AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'],
  [/\.azure\.com/, 'AZURE_OPENAI_API_KEY'],
  [/^generativelanguage/, 'GOOGLE_GENERATIVE_AI_API_KEY'],
];

/** The variables that hold the keys for these upstreams: `OPENROUTER_BASE_URL` goes with `OPENROUTER_API_KEY`. */
export const keyVariables = (upstreams: Map<string, Upstream>, hosts: HostRules = {}): string[] =>
  distinct([
    ...[...upstreams.keys()].map(
      (name) => `${name.replace(/^GOOGLE_(?=GEMINI)|_(BASE_URL|API_BASE|API_URL|URL|ENDPOINT)$/g, '')}_API_KEY`,
    ),
    ...keysOfHosts.flatMap(([pattern, ...names]) =>
      Object.keys(hosts).some((host) => pattern.test(host)) ? names : [],
    ),
  ]);

/** A base URL changes what some clients send, so none is set for a vendor whose own host is named. */
export const isReachedByHost = ([name, { url }]: [string, Upstream], hosts: HostRules): boolean =>
  url.host === new URL(own(vendors, name) ?? 'file:').host && isDecrypted(findOwnTreatment(hosts, destinationOf(url)));

/** An address of the gateway ends in its upstream's own path, because clients look at it to decide whether to add `/v1`. */
export const basePath = ({ pathname }: URL): string => pathname.replace(/\/$/, '');

/** The path and query to ask of an upstream. Anthropic's clients disagree on whether the base URL holds the version. */
export function upstreamPath(name: string, upstream: URL, asked: string): string {
  const path = name === 'ANTHROPIC_BASE_URL' ? asked.replace(/(\/v1)*(?=\/messages(\/|\?|$))/, '/v1') : asked;
  const query = [...upstream.searchParams].filter(([key]) => !new URLSearchParams(path.split('?')[1]).has(key));
  return query.length ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(query).toString()}` : path;
}
