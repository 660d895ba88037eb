import { basename } from 'node:path';
import { fingerprint } from '../io/fingerprint.js';
import { distinct, isObject, type JsonObject, own, shortHash, valueAt } from '../io/json.js';
import { withImports } from '../io/source-files.js';
import type { Case, Grader, GraderRef } from '../schema/case.js';
import { mapFiles } from '../schema/files.js';
import type { Suite, SuiteSettings } from '../schema/suite.js';

// What makes a case, a grader or an agent the same one as before. The gate, the manifest, `--only-changed`, `--resume` and
// the Weakened warning all take it from here. format-1.ts has the hashes of the first stored format.

/** A CSV cannot tell 18 from "18", and a case must not count as edited for moving between formats. */
export const formatNeutral = (value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

type CaseContent = Pick<
  Case,
  | 'input'
  | 'turns'
  | 'turnParts'
  | 'files'
  | 'simulatedUser'
  | 'environment'
  | 'setup'
  | 'expected'
  | 'metadata'
  | 'fixture'
  | 'stubs'
  | 'inject'
>;

const asked = ({ input, turns, simulatedUser: user, environment, setup }: CaseContent): unknown[] => [
  formatNeutral(input),
  turns,
  environment,
  setup,
  ...(user ? [user.goal, user.persona, user.facts] : []),
];

/** What else decides what a simulated user says to the agent. */
const playedBy = ({ simulatedUser: user }: CaseContent, { simulatedUser: shared, judge }: SuiteSettings): unknown[] =>
  user ? [shared.model ?? judge?.model, shared.temperature, user.maxTurns ?? shared.maxTurns] : [];

/** The part of a case's metadata that its graders can read. The rest is only notes. */
export function gradedMetadata(metadata: unknown, graders: Pick<Grader, 'metadataPaths'>[]): unknown {
  const paths = distinct(graders.flatMap(({ metadataPaths }) => metadataPaths));
  if (!paths.length) return undefined;
  if (!paths.includes('.'))
    return Object.fromEntries(paths.map((path) => [path, formatNeutral(valueAt(metadata, path))]));
  return isObject(metadata)
    ? Object.fromEntries(Object.entries(metadata).map(([key, item]) => [key, formatNeutral(item)]))
    : metadata;
}

/** A case with no stubs and no injections has the hash that it had before there were any. */
const stubbed = ({ stubs = [], inject = [] }: CaseContent, identifyFile: (path: string) => string): unknown[] => [
  ...stubs.map((stub) => ({ ...stub, place: undefined, file: stub.file && identifyFile(stub.file) })),
  ...inject.map((injection) => ({ injection })),
];

/** A file counts by its content, and not by where it is kept. */
function withFileContents(item: CaseContent): CaseContent {
  const { input, turnParts, files } = item;
  if (!files) return item;
  return {
    ...item,
    turns: undefined,
    input: mapFiles(turnParts ? { turnParts } : input, files, ({ hash }) => ({ $file: hash })),
  };
}

export function hashCase(
  item: CaseContent,
  graders: Grader[],
  settings: SuiteSettings,
  fingerprintFile: (path: string) => string,
): Pick<Case, 'given' | 'hash'> {
  const given = shortHash([
    ...asked(withFileContents(item)),
    ...playedBy(item, settings),
    item.fixture.map(([place, from]) => [place, fingerprintFile(from)]),
    ...stubbed(item, fingerprintFile),
  ]);
  return { given, hash: shortHash([given, formatNeutral(item.expected), gradedMetadata(item.metadata, graders)]) };
}

/** It has the fixture as written and not its content, so that a case with an edited fixture keeps its id. */
export const generateId = (item: CaseContent, writtenFixture: unknown, skill: string | undefined): string =>
  shortHash([...asked(item), writtenFixture, skill, ...stubbed(item, basename)]);

export type GraderDefinition = Pick<Grader, 'type' | 'not' | 'step' | 'turn' | 'options'>;

/**
 * An option that is written out at its default makes no other grader, and nor does a `message`, which only words the
 * reason. `dependsOn` is what else decides its verdicts: the hashes of its code, or its judge's model.
 */
export function hashGrader(
  { type, not, step, turn, options }: GraderDefinition,
  defaults: JsonObject,
  dependsOn: string[],
): string {
  const set = Object.entries(options).filter(([name, value]) => name !== 'message' && value !== own(defaults, name));
  return shortHash({
    type,
    not,
    step,
    turn,
    options: Object.fromEntries(set),
    dependsOn: dependsOn.length ? dependsOn : undefined,
  });
}

/** A grader with its part in the case, which decides a trial's status as much as its definition does. */
export const describeGrader = ({ key, name, required, safety }: GraderRef, code = ''): string =>
  [key, name, required, safety, code].join(' ');

/** A hash of the agent's settings and of these files. An HTTP agent's headers may hold a key, and are left out. */
export function hashAgentWith({ settings: { agent, variants }, variant }: Suite, files: string[]): string {
  const { url, body, stream, start } = agent.http ?? {};
  const env = variant && variants[variant.name]?.env;
  return shortHash([{ ...agent, http: url, body, stream, env, ...(start && { start }) }, files.map(fingerprint)]);
}

export const hashAgent = (suite: Suite): string =>
  hashAgentWith(suite, withImports(suite.agentFiles, [suite.folder, suite.root]));
