import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ConfigError, shownPath, shownPlace, type Warn, type Warning } from '../io/errors.js';
import { distinct, groupBy } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import { filesInCommand, withImports } from '../io/source-files.js';
import { suggestion } from '../io/text.js';
import { inside, type Located, validate } from '../io/validate.js';
import type { Case } from '../schema/case.js';
import { replyKeys } from '../schema/reply.js';
import { type AgentSettings, parseTarget, type Suite, suiteSchema } from '../schema/suite.js';
import { caseBuilder, readFixture } from './build-case.js';
import { caseRows } from './case-rows.js';
import { listItems } from './documents.js';
import type { CaseRow } from './foreign-cases.js';
import { type Declared, GraderReader, type GraderTypes } from './graders.js';
import { inputFilePaths } from './input-files.js';
import { readRecorded, requestKeys } from './recorded-rows.js';
import { buildCases } from './repeated-cases.js';
import { findServerFiles } from './server-files.js';
import { readStubs } from './stubs.js';
import { readToolDefinitions } from './tool-definitions.js';
import { applyVariant } from './variants.js';

export interface LoadedSuite extends Suite {
  /** The suite's own graders, before any case has filled them in. */
  declared: Declared[];
  buildCase: (row: CaseRow) => Case;
}

export const firstExisting = (folder: string, name: string): string | undefined =>
  ['yml', 'yaml', 'json'].map((ending) => join(folder, `${name}.${ending}`)).find((file) => existsSync(file));

function suiteAbove(folder: string): string | undefined {
  const found = firstExisting(folder, 'evals') ?? firstExisting(join(folder, 'evals'), 'evals');
  if (found) return dirname(found);
  return dirname(folder) === folder || existsSync(join(folder, '.git')) ? undefined : suiteAbove(dirname(folder));
}

export function findSuiteFile(path: string): string {
  const absolute = resolve(path);
  const file = statSync(absolute, { throwIfNoEntry: false })?.isFile() ? absolute : firstExisting(absolute, 'evals');
  if (file) return file;
  const near = suiteAbove(process.cwd());
  const fix = near
    ? `There is one at "${shownPath(near)}": give that path, or run from the folder above it.`
    : 'Give the path of an evals.yml or its folder, or write one with `npx agent-evals init`.';
  throw new ConfigError(`there is no suite at "${path}". ${fix}`);
}

function findAgentFiles(agent: AgentSettings, source: Located, folder: string): string[] {
  const must = (path: string | undefined, ...keys: string[]) => {
    if (path === undefined) return [];
    if (existsSync(resolve(folder, path))) return [resolve(folder, path)];
    throw new ConfigError(
      `agent.${keys.join('.')}: there is no "${path}". Paths are relative to the suite file.`,
      source.at(['agent', ...keys]),
    );
  };
  const unknown = Object.keys(agent.fields ?? {}).find(
    (key) => ![...replyKeys, ...(agent.recorded ? requestKeys : ['id', 'category'])].includes(key),
  );
  if (unknown)
    throw new ConfigError(
      `agent.fields: unknown key "${unknown}". ${suggestion(unknown, replyKeys)}`,
      source.at(['agent', 'fields', unknown]),
    );
  const [cwd = folder] = must(agent.cwd, 'cwd');
  const target = parseTarget(agent);
  const scripts = filesInCommand(agent.command ?? [], cwd, folder);
  return [
    ...must(target?.file, target?.language ?? ''),
    ...must(agent.model?.system, 'model', 'system'),
    ...must(typeof agent.model?.tools === 'string' ? agent.model.tools : undefined, 'model', 'tools'),
    ...(agent.model?.mcp ?? []).flatMap(({ command }) => findServerFiles(command, cwd, folder)),
    ...must(agent.recorded, 'recorded'),
    ...scripts,
    ...findServerFiles(agent.http?.start, cwd, folder),
  ];
}

function checkSystemPrompt({ model }: AgentSettings, folder: string, warn: Warn): void {
  if (!model?.system) return;
  const file = resolve(folder, model.system);
  const text = readFileSync(file, 'utf8');
  const found = /\{\{\s*[\w.]+\s*\}\}/.exec(text);
  if (found)
    warn(`the system prompt is sent as it is written, so ${found[0]} is not filled in.`, {
      file,
      line: text.slice(0, found.index).split('\n').length,
    });
}

function checkCases(cases: Case[], suite: Pick<Suite, 'settings' | 'source'>): void {
  const seen = new Map<string, Case>();
  for (const item of cases) {
    const first = seen.get(item.id);
    if (first)
      throw new ConfigError(
        `the id "${item.id}" is also that of ${shownPlace(first)}. Give each case an \`id\` of its own.`,
        item,
      );
    seen.set(item.id, item);
  }
  const firstByCategory = new Map(cases.toReversed().map((item) => [item.category, item]));
  const categories = [...firstByCategory.keys()].sort();
  // "Refunds" beside "refunds" would be a category of its own, outside the other's floor.
  for (const [one, other] of groupBy(firstByCategory.values(), ({ category }) =>
    category.normalize('NFKC').toLowerCase().replace(/\.$/, ''),
  ).values()) {
    if (one && other)
      throw new ConfigError(
        `the category "${one.category}" is spelt "${other.category}" at ${shownPlace(other)}. Use one spelling.`,
        one,
      );
  }
  const unknown = Object.keys(suite.settings.categories).find((name) => !categories.includes(name));
  if (unknown)
    throw new ConfigError(
      `no case has the category "${unknown}". ${suggestion(unknown, categories)}`,
      suite.source.at(['categories', unknown]),
    );
}

/** Reads a suite and all its cases. `checkout` says in which repository, and at which commit, it stands. */
export function loadSuite(
  source: Located,
  types: GraderTypes,
  checkout: Pick<Suite, 'root' | 'commit'>,
  { variant, functions }: { variant?: string } & Pick<Suite, 'functions'> = {},
): LoadedSuite {
  const { file } = source.at();
  const folder = dirname(file);
  const settings = validate(suiteSchema, source);
  for (const name of Object.keys(settings.variants)) applyVariant(name, settings, source);
  if (variant !== undefined) settings.agent = applyVariant(variant, settings, source);
  const agentFiles = functions?.has(settings.agent.module ?? '') ? [] : findAgentFiles(settings.agent, source, folder);
  const fixture = readFixture(settings.fixture, source);
  const warnings = new Map<string, Warning>();
  const warn: Warn = (message, { file, line }) =>
    warnings.set(`${file} ${line ?? 1} ${message}`, { message, file, line });
  checkSystemPrompt(settings.agent, folder, warn);
  const reader = new GraderReader(
    types,
    warn,
    { ...checkout, folder, settings, functions },
    new Set(withImports(agentFiles, [folder, checkout.root])),
  );
  const declared = listItems(inside(source, ['graders'], settings.graders)).map((grader) =>
    reader.declare(grader, false),
  );
  const recorded = settings.agent.recorded
    ? readRecorded(resolve(folder, settings.agent.recorded), settings.agent, warn)
    : undefined;
  const stubs = readStubs(settings.stubs, source, settings);
  const buildCase = caseBuilder(reader, declared, { settings, folder, root: checkout.root, stubs });
  const rows =
    recorded && settings.cases === undefined
      ? recorded.cases
      : caseRows(inside(source, ['cases'], settings.cases), warn);
  const cases = buildCases(rows, buildCase, warn);
  checkCases(cases, { settings, source });

  const laid = fixture.map(([, from]) => from);
  const caseFiles = cases.flatMap((item) => [
    item.file,
    ...inputFilePaths(item),
    ...item.fixture.map(([, from]) => from),
    ...(item.stubs ?? []).flatMap((stub) => stub.file ?? []),
  ]);
  return {
    ...checkout,
    name: settings.name ?? (pathFrom(checkout.root, folder) || 'evals'),
    file,
    folder,
    settings,
    source,
    functions,
    cases,
    fixture,
    stubs,
    tools: readToolDefinitions(settings.agent, source, folder),
    recorded: recorded?.replies,
    agentFiles: [...agentFiles, ...laid],
    namedFiles: distinct([file, ...agentFiles, ...laid, ...reader.files, ...caseFiles]),
    gradingFiles: distinct([
      file,
      ...reader.files,
      ...cases.flatMap((item) => [item.file, ...inputFilePaths(item)]),
    ]).filter((each) => !agentFiles.includes(each)),
    warnings: [...warnings.values()],
    declared,
    buildCase,
  };
}
