import { appendFileSync, existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DEFAULT_SUITE } from '../io/default-suite.js';
import { shownPath } from '../io/errors.js';
import { pathFrom } from '../io/paths.js';
import { shellWord } from '../io/text.js';
import { findCheckout } from '../process/git.js';
import { paragraphs } from '../report/text/terminal.js';
import { firstExisting } from '../suite/load.js';
import { agents, casesFile, suiteFile, thresholdsFile, workflowFile } from './init-files.js';
import { SKILL_FILE, skillFile } from './init-skill.js';
import type { CommandOutput } from './print.js';

const IGNORED = '.agent-evals/';
const PUSH_INSTEAD = `

On GitHub you can skip step 3. After one push to the default branch, a pull request that breaks a case fails its check.`;

const recordStep = (argument: string): string =>
  `Run \`npx agent-evals baseline${argument}\`, and commit the file. It records how often each case passes, and later
     runs fail if they do worse.`;

const nextForStarter = (argument: string, agentFile: string, isArmedByPush: boolean): string => `Next:
  1. Run \`npx agent-evals run${argument}\`. It works as it is, with no key.
  2. Point ${agentFile} at your agent, and write your own cases.
  3. ${recordStep(argument)}${isArmedByPush ? PUSH_INSTEAD : ''}`;

const nextForOwnSuite = (argument: string): string => `Next:
  1. Add your agent’s dependencies and keys to the workflow.
  2. ${recordStep(argument)}`;

export interface InitFlags {
  language: keyof typeof agents;
  skill?: boolean;
}

type NewFile = readonly [path: string, text: string];

/** Writes a file unless something is already there, and says whether it did. */
function create([file, text]: NewFile): boolean {
  if (lstatSync(file, { throwIfNoEntry: false })) return false;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { flag: 'wx' });
  return true;
}

/** Gives the .gitignore, if it had to be changed. */
function ignoreResults(root: string): string[] {
  const file = join(root, '.gitignore');
  const ignored = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (/^\.agent-evals\/?\s*$/m.test(ignored)) return [];
  appendFileSync(
    file,
    `${/[^\n]$/.test(ignored) ? '\n' : ''}${IGNORED}\n${!ignored && existsSync(join(root, 'node_modules')) ? 'node_modules/\n' : ''}`,
  );
  return [file];
}

function createAll(files: NewFile[]): { written: string[]; kept: string[] } {
  const written = files.filter(create).map(([file]) => file);
  return { written, kept: files.map(([file]) => file).filter((file) => !written.includes(file)) };
}

function present(files: { written: string[]; kept: string[] }, next: string): CommandOutput {
  const written = files.written.map((file) => shownPath(file));
  const kept = files.kept.map((file) => shownPath(file));
  const lines = [...written.map((file) => `wrote  ${file}`), ...kept.map((file) => `kept   ${file}`)];
  return { json: { written, kept }, text: () => paragraphs([lines.join('\n'), next]) };
}

export function init(path: string, { language, skill }: InitFlags): CommandOutput {
  const folder = resolve(path);
  const { root } = findCheckout('.');
  const suite = pathFrom(root, folder) || '.';
  const existing = firstExisting(folder, 'evals');
  const skills: NewFile[] = skill ? [[join(root, SKILL_FILE), skillFile(suite)]] : [];
  // That project may run its suite some other way, and a second workflow would pay for every case twice.
  if (existing && skill) return present(createAll(skills), 'Commit the skill, so that everyone’s coding agent has it.');

  const agent = agents[language];
  const starter = {
    'evals.yml': suiteFile(agent.setting),
    [agent.file]: agent.source,
    'cases.yml': casesFile,
    'thresholds.yml': thresholdsFile,
  };
  const workflow = suite === DEFAULT_SUITE ? 'evals' : `evals-${suite.replace(/\W+/g, '-')}`;
  const { written, kept } = createAll([
    // A suite that is there has its own agent and cases, and starter files beside it would only confuse.
    ...(existing
      ? [[existing, ''] as const]
      : Object.entries(starter).map(([name, text]) => [join(folder, name), text] as const)),
    [join(root, '.github', 'workflows', `${workflow}.yml`), workflowFile(suite)],
    ...skills,
  ]);
  const argument = path === DEFAULT_SUITE ? '' : ` ${shellWord(path)}`;
  // A thresholds file that was kept may not have `provisional`.
  const isArmedByPush = written.includes(join(folder, 'thresholds.yml'));
  return present(
    { written: [...written, ...ignoreResults(root)], kept },
    existing ? nextForOwnSuite(argument) : nextForStarter(argument, shownPath(join(folder, agent.file)), isArmedByPush),
  );
}
