import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DEFAULT_SUITE } from '../io/default-suite.js';
import { shownPath } from '../io/errors.js';
import { pathFrom } from '../io/paths.js';
import { shellWord } from '../io/text.js';
import { findCheckout } from '../process/git.js';
import { paragraphs } from '../report/text/terminal.js';
import { firstExisting } from '../suite/load.js';
import { agents, casesFile, suiteFile, thresholdsFile, workflowFile } from './init-files.js';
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

export function init(path: string, language: keyof typeof agents): CommandOutput {
  const folder = resolve(path);
  const { root } = findCheckout('.');
  const agent = agents[language];
  const suite = pathFrom(root, folder) || '.';
  const existing = firstExisting(folder, 'evals');
  const starter = {
    'evals.yml': suiteFile(agent.setting),
    [agent.file]: agent.source,
    'cases.yml': casesFile,
    'thresholds.yml': thresholdsFile,
  };
  const workflow = suite === DEFAULT_SUITE ? 'evals' : `evals-${suite.replace(/\W+/g, '-')}`;
  const files = [
    // A suite that is there has its own agent and cases, and starter files beside it would only confuse.
    ...(existing
      ? [[existing, ''] as const]
      : Object.entries(starter).map(([name, text]) => [join(folder, name), text] as const)),
    [join(root, '.github', 'workflows', `${workflow}.yml`), workflowFile(suite)] as const,
  ];
  // A thresholds file that is kept may not have `provisional`.
  const isArmedByPush = !existsSync(join(folder, 'thresholds.yml'));
  const written: string[] = [];
  const kept: string[] = [];
  for (const [file, text] of files) {
    (existsSync(file) ? kept : written).push(shownPath(file));
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file)) writeFileSync(file, text, { flag: 'wx' });
  }
  const ignoreFile = join(root, '.gitignore');
  const ignored = existsSync(ignoreFile) ? readFileSync(ignoreFile, 'utf8') : '';
  if (!/^\.agent-evals\/?\s*$/m.test(ignored)) {
    appendFileSync(
      ignoreFile,
      `${/[^\n]$/.test(ignored) ? '\n' : ''}${IGNORED}\n${!ignored && existsSync(join(root, 'node_modules')) ? 'node_modules/\n' : ''}`,
    );
    written.push(shownPath(ignoreFile));
  }
  const argument = path === DEFAULT_SUITE ? '' : ` ${shellWord(path)}`;
  return {
    json: { written, kept },
    text: () =>
      paragraphs([
        [...written.map((file) => `wrote  ${file}`), ...kept.map((file) => `kept   ${file}`)].join('\n'),
        existing
          ? nextForOwnSuite(argument)
          : nextForStarter(argument, shownPath(join(folder, agent.file)), isArmedByPush),
      ]),
  };
}
