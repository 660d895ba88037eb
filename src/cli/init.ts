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
        `Next:
  1. npx agent-evals run${argument}  works as it is, with no key.
  2. Point ${shownPath(join(folder, agent.file))} at your agent, and write your own cases.
  3. npx agent-evals baseline${argument}  records what pull requests are compared with. Commit it with the rest.`,
      ]),
  };
}
