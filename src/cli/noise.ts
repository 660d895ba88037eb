import { sortedGroups } from '../gate/groups.js';
import { type Noise, noiseOf } from '../gate/noise.js';
import type { JobOptions } from '../job/options.js';
import { localComparison, openProject } from '../job/plan.js';
import { isEveryday } from '../records/case.js';
import { ConfigError } from '../records/errors.js';
import { count, percent, points } from '../records/text.js';
import { boundsOf, GROUP_TOLERANCE, thresholdsSchema } from '../records/thresholds.js';
import { columns, paragraphs } from '../report/terminal.js';
import type { Said } from './shell.js';

export function noise(options: Pick<JobOptions, 'suite' | 'thresholds' | 'baseline'>): Said {
  const project = openProject(options);
  const { thresholds, baselineFile } = project;
  const cases = new Map(
    project.suite.cases.filter((item) => isEveryday(item) && !item.excluded).map((item) => [item.id, item]),
  );
  const entries = (localComparison(project, true).baseline?.cases ?? []).filter(({ id }) => cases.has(id));
  // What is suggested starts from the defaults; what can be detected, from the tolerance in force.
  const measure = (some: typeof entries, standard: number, inForce: number): Noise | undefined => {
    const measured = noiseOf(some, standard);
    return measured && { ...measured, detectableDrop: noiseOf(some, inForce)?.detectableDrop ?? 1 };
  };
  const suite = measure(entries, thresholdsSchema.parse({}).tolerance, thresholds.tolerance);
  if (!suite)
    throw new ConfigError(
      'noise is measured from repeated trials, and this baseline has none. Record it with `agent-evals baseline --trials 10`.',
      { file: baselineFile },
      'baseline',
    );
  const categories = sortedGroups(entries, ({ id }) => cases.get(id)?.category ?? '').flatMap(([name, some]) => {
    const measured = measure(some, GROUP_TOLERANCE, boundsOf(thresholds.categories, name).tolerance);
    return measured ? [[name, measured] as const] : [];
  });
  const flaky = entries
    .filter(({ passed, trials }) => passed > 0 && passed < trials)
    .map(({ id, passed, trials }) => ({ id, passed, trials }))
    .sort((a, b) => a.passed / a.trials - b.passed / b.trials);
  const key = (name: string) =>
    /^[a-z][\w-]*$/i.test(name) && !/^(true|false|null)$/i.test(name) ? name : JSON.stringify(name);
  const suggested = [
    `tolerance: ${suite.tolerance}`,
    `floor: ${suite.floor}`,
    'categories:',
    ...categories.map(
      ([name, { tolerance, floor }]) =>
        `  ${key(name)}: { tolerance: ${tolerance}, floor: ${boundsOf(thresholds.categories, name).floor === 1 ? 1 : floor} }`,
    ),
  ].join('\n');
  const row = ([name, each]: readonly [string, Noise]) => [
    `${name} (${each.cases})`,
    percent(each.passRate),
    `±${points(each.sigma)}`,
    `±${points(each.drift)}`,
    points(each.detectableDrop),
  ];
  return {
    json: { flaky, suite, categories: Object.fromEntries(categories), thresholds: `${suggested}\n` },
    text: () =>
      paragraphs([
        `${count(flaky.length, 'flaky case')} of ${entries.length} in the baseline.`,
        flaky.length > 0 && columns(flaky.map(({ id, passed, trials }) => [id, `${passed}/${trials}`])),
        columns([
          ['Group', 'Pass rate', 'Spread of one run', 'Drift between runs', 'Smallest drop found'],
          ...[['all', suite] as const, ...categories].map(row),
        ]),
        `# Thresholds that luck alone will rarely cross. Paste them into thresholds.yml.\n${suggested}`,
      ]),
  };
}
