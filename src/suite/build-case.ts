import { existsSync } from 'node:fs';
import { dirname, isAbsolute, normalize, resolve } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { generateId, hashCase } from '../baseline/identity.js';
import { ConfigError, shownPath } from '../io/errors.js';
import { fingerprinter, generatedFolders } from '../io/fingerprint.js';
import { asList, type JsonObject, withoutNulls } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import { inside, type Located, validate } from '../io/validate.js';
import { type Case, caseSchema, type Fixture, FORBIDDEN_RUBRIC } from '../schema/case.js';
import { describeParts } from '../schema/files.js';
import type { Suite } from '../schema/suite.js';
import { listItems } from './documents.js';
import type { CaseRow } from './foreign-cases.js';
import { bindGraders, type Declared, type GraderReader } from './graders.js';
import { withoutQuotingHoldout } from './holdout-errors.js';
import { inputFileFinder } from './input-files.js';
import { checkRequestPatterns, readStubs } from './stubs.js';

type Written = ReturnType<typeof caseSchema.parse>;

/** People write a fixture's path from the suite's folder, or give only its name. */
function pointToFixture(path: string, caseFile: string, cwd: string): string {
  const pattern = `**/${escapePath(
    normalize(path)
      .replaceAll('\\', '/')
      .replace(/^(\.\.\/)+|\/$/g, ''),
  )}`;
  const [found] = existsSync(resolve(cwd, path))
    ? [path]
    : globSync(pattern, { cwd, onlyFiles: false, expandDirectories: false, ignore: generatedFolders, deep: 6 }).sort();
  if (found === undefined) return '';
  const where = resolve(cwd, found);
  return ` There is one at ${shownPath(where)}. Paths start at the case's own file, so write "${pathFrom(dirname(caseFile), where) || '.'}".`;
}

export function readFixture(written: Written['fixture'], source: CaseRow, suiteFolder?: string): Fixture {
  if (written === undefined) return [];
  const here = source.at(['fixture']);
  return Object.entries(typeof written === 'string' ? { '.': written } : written).map(([place, path]) => {
    if (isAbsolute(place) || normalize(place).split(/[\\/]/)[0] === '..') {
      throw new ConfigError(`fixture: the place "${place}" is outside the workspace. Give a path inside it.`, here);
    }
    const from = resolve(dirname(here.file), path);
    if (!source.lenient && !existsSync(from))
      throw new ConfigError(
        `fixture: there is no "${path}" beside this file.${suiteFolder ? pointToFixture(path, here.file, suiteFolder) : ''}`,
        here,
      );
    return [place, from];
  });
}

/** The graders that a case writes out, then those that its shorthand keys stand for. */
function ownGraders(written: Written, row: Located): Located[] {
  const short = (key: keyof Written, grader: (text: string) => JsonObject) =>
    asList(written[key] as string | string[] | undefined).map((text, index) => inside(row, [key, index], grader(text)));
  return [
    ...(written.graders ? listItems(inside(row, ['graders'], written.graders)) : []),
    ...short('checks', (cmd) => ({ type: 'shell', cmd })),
    ...short('rubric', (rubric) => ({ type: 'judge', name: 'rubric', rubric })),
    ...short('forbidden', (text) => ({
      type: 'judge',
      name: 'forbidden',
      rubric: `${FORBIDDEN_RUBRIC} ${text}`,
    })),
    ...short('expected_skill', (value) => ({ type: 'skill', value })),
    ...short('forbidden_skill', (value) => ({ type: 'skill', value, not: true })),
  ];
}

const declareTurnGraders = ({ turns = [] }: Written, row: Located, reader: GraderReader): Declared[] =>
  turns.flatMap(({ graders }, index) =>
    (graders ? listItems(inside(row, ['turns', index, 'graders'], graders)) : []).map((source) =>
      reader.declare(source, true, index + 1),
    ),
  );

function checkConflicts(written: Written, row: Located, needsInput: boolean): void {
  const inputs = (['input', 'prompt', 'turns'] as const).filter((key) => written[key] !== undefined);
  if (inputs.length > 1)
    throw new ConfigError(`a case has one of \`${inputs.join('` and `')}\`, not both.`, row.at(inputs.slice(1, 2)));
  if (written.simulatedUser && inputs.some((key) => typeof written[key] !== 'string'))
    throw new ConfigError(
      'a simulated user takes the place of `turns`, and its `input` is the opening message, as text.',
      row.at(inputs),
    );
  if (!inputs.length && !written.simulatedUser && needsInput)
    throw new ConfigError('the case has no `input`. Give it one, or map your key to it with `fields`.', row.at());
  if (written.trials && written.runs)
    throw new ConfigError('`runs` is the same as `trials`. Keep one.', row.at(['runs']));
  if (written.bank && written.holdout !== undefined && written.holdout !== (written.bank === 'holdout')) {
    throw new ConfigError(
      `\`holdout: ${written.holdout}\` contradicts \`bank: ${written.bank}\`. Keep one.`,
      row.at(['holdout']),
    );
  }
}

export function caseBuilder(
  reader: GraderReader,
  suiteGraders: Declared[],
  { settings, folder, root, stubs: suiteStubs }: Pick<Suite, 'settings' | 'folder' | 'root' | 'stubs'>,
): (row: CaseRow) => Case {
  const fingerprint = fingerprinter();
  const findFiles = inputFileFinder({ root, folder });
  const build = (written: Written, row: CaseRow): Case => {
    const bank = written.bank ?? (written.holdout ? 'holdout' : 'regression');
    const { simulatedUser, environment, expected, metadata } = written;
    const inject = written.inject?.length ? written.inject : undefined;
    if (inject && !settings.gateway)
      throw new ConfigError('inject: this needs the gateway. Add `gateway: true` to the suite.', row.at(['inject']));
    const said = written.turns?.map((turn) => turn.input);
    const turns = said?.map((turn) => describeParts(asList(turn)));
    const turnParts = said?.some((turn) => Array.isArray(turn)) ? said : undefined;
    const files = findFiles({ input: written.input, prompt: written.prompt, turns: said }, row);
    const input = written.input ?? written.prompt;
    const fixture = readFixture(written.fixture, row, folder);
    const setup = asList(written.setup);
    const ownStubs = readStubs(written.stubs, row, settings);
    const stubs = [...ownStubs, ...suiteStubs];
    const content = { input, turns, simulatedUser, environment, setup, expected, metadata, fixture, stubs, inject };
    // A stub that is added to the suite must not rename every case.
    const id =
      written.id ??
      generateId({ ...content, stubs: ownStubs }, written.fixture, written.expected_skill ?? written.forbidden_skill);
    const declared = [
      ...declareTurnGraders(written, row, reader),
      ...ownGraders(written, row).map((source) => reader.declare(source, true)),
      ...suiteGraders,
    ];
    const { file, line = 1 } = row.at();
    let graders: Case['graders'] = [];
    try {
      graders = bindGraders(declared, { id, bank, input, turns, simulatedUser, expected, metadata });
      checkRequestPatterns(graders, settings, { file, line });
    } catch (error) {
      // A case may be excluded just because it is unfinished.
      if (!written.excluded)
        throw error instanceof ConfigError && error.place?.file !== file
          ? new ConfigError(bank === 'holdout' ? error.problem : error.message, { file, line })
          : error;
    }
    return {
      id,
      category: written.category ?? 'default',
      input,
      turns,
      turnParts,
      files,
      simulatedUser,
      environment,
      stubs: stubs.length ? stubs : undefined,
      inject,
      expected,
      graders,
      trials: written.trials ?? written.runs,
      timeout: written.timeout,
      quick: written.quick ?? false,
      critical: written.critical ?? false,
      tags: asList(written.tags),
      fixture,
      setup,
      bank,
      pair: written.pair,
      group: written.group,
      provenance: written.provenance,
      reference: written.reference,
      excluded: written.excluded,
      metadata,
      file,
      line,
      ...hashCase({ ...content, turnParts, files }, graders, settings, fingerprint),
    };
  };
  return (row) => {
    // Exports from tables write null for an empty cell.
    const value = withoutNulls(row.value as JsonObject);
    const written = withoutQuotingHoldout(value, () => validate(caseSchema, { value, at: row.at }));
    checkConflicts(written, row, !settings.agent.recorded);
    return withoutQuotingHoldout(value, () => build(written, row));
  };
}
