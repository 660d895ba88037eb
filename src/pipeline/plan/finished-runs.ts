import { basename } from 'node:path';
import type { Side } from '../../compare/side.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import { canonical, distinct } from '../../io/json.js';
import { count, listed } from '../../io/text.js';
import { OWN_KEY } from '../../schema/case.js';
import type { CaseResult, Finding, Results } from '../../schema/results.js';
import { folderOf, readResults } from '../stored/run-folder.js';

export interface FinishedRuns {
  finished: { name: string; folder: string; results: Results }[];
  sides: Side[];
  findings: Finding[];
}

/** A pair means something only if both sides were asked the same and held to the same. */
const describeTask = ({ hash, graders }: CaseResult): string =>
  canonical([
    hash,
    graders
      .filter(({ required, key }) => required && !key.startsWith(OWN_KEY))
      .map(({ key }) => key)
      .sort(),
  ]);

/** Makes each finished run a side of a comparison. The first is the reference. */
export function pairFinishedRuns(paths: string[]): FinishedRuns {
  if (paths.length < 2) throw new ConfigError('`--from` needs two runs or more. The first is the reference.');
  const folders = paths.map(folderOf);
  const twin = folders.find((folder, index) => folders.indexOf(folder) < index);
  if (twin) throw new ConfigError('each run is named after its folder, and this one is given twice.', { file: twin });
  const nameOf = (folder: string) =>
    folders.some((other) => other !== folder && basename(other) === basename(folder))
      ? shownPath(folder)
      : basename(folder);
  const runs = paths.map((file) => {
    const results = readResults(file);
    if (!results.run.complete)
      throw new ConfigError('this run was cut short or never began, so it cannot be compared.', { file });
    return { name: nameOf(folderOf(file)), folder: shownPath(folderOf(file)), results };
  });
  const tasks = new Map(runs[0]?.results.cases.map((item) => [item.id, describeTask(item)]));
  const findings: Finding[] = [];
  const sides = runs.map(({ name, results }): Side => {
    const cases = results.cases.map((item) => ({
      ...item,
      // Extra trials were run because of how the first went. Only their safety grades count.
      planned: item.trials.filter(({ planned }) => planned).length,
      counted: !item.quarantined && item.bank !== 'challenge' && tasks.get(item.id) === describeTask(item),
    }));
    const alike = new Set(
      results.cases.filter((item) => tasks.get(item.id) === describeTask(item)).map(({ id }) => id),
    );
    const left = distinct([...tasks.keys(), ...cases.map(({ id }) => id)]).filter((id) => !alike.has(id));
    const message = `${name} is compared without ${count(left.length, 'case')} that one of the two runs lacks, or asks or grades differently (${listed(left)}). \`npx agent-evals regrade\` puts a run under today's graders.`;
    if (left.length) findings.push({ rule: 'config', level: 'warn', subject: name, message });
    return { name, fixed: true, cases };
  });
  return { finished: runs, sides, findings };
}
