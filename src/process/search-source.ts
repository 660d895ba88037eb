import { pathFrom } from '../io/paths.js';
import type { Suite } from '../schema/suite.js';
import { runGit } from './git.js';

/** What we and package managers write quotes dates and prompts, and is nobody's edit. */
const notSource = [
  '.agent-evals/**',
  'node_modules/**',
  '.venv/**',
  '*.lock',
  'baseline*.json',
  ...['results.json', 'report.md', 'report.html', 'junit.xml', 'trials.jsonl', 'run.json', 'control.json'],
].map((glob) => `:(exclude,glob)**/${glob}`);

/** Gives a test of whether a text stands in the suite's repository, or folder. A search that fails counts as a find. */
export function searchSource({
  root,
  folder,
  commit,
}: Pick<Suite, 'root' | 'folder' | 'commit'>): (text: string) => boolean {
  const top = pathFrom(root, folder).startsWith('..') ? folder : root;
  const scope = [commit ? '--untracked' : '--no-index', '--exclude-standard'];
  const known = new Map<string, boolean>();
  return (text) => {
    const found =
      known.get(text) ?? runGit(['grep', ...scope, '-IFq', '-e', text, '--', '.', ...notSource], top).status !== 1;
    known.set(text, found);
    return found;
  };
}
