import { nameSuiteIn } from '../io/default-suite.js';
import { ConfigError } from '../io/errors.js';
import { sortedGroups } from '../io/json.js';
import { count, percent, points } from '../io/text.js';
import { measureNoise, type Noise } from '../metrics/noise.js';
import { localBaseline } from '../pipeline/plan/applied-baseline.js';
import type { ProjectFiles } from '../pipeline/plan/options.js';
import { openProject } from '../pipeline/plan/project.js';
import { columns, paragraphs } from '../report/text/terminal.js';
import { inGatedBank } from '../schema/case.js';
import { GROUP_TOLERANCE, groupBounds, thresholdsSchema } from '../schema/thresholds.js';
import type { CommandOutput } from './print.js';

export function noise(options: ProjectFiles): CommandOutput {
  const project = openProject(options);
  const { thresholds, baselineFile } = project;
  const cases = new Map(
    project.suite.cases.filter((item) => inGatedBank(item) && !item.excluded).map((item) => [item.id, item]),
  );
  const entries = (localBaseline(project, true).baseline?.cases ?? []).filter(({ id }) => cases.has(id));
  // What is suggested starts from the defaults; what can be detected, from the tolerance in force.
  const measure = (some: typeof entries, standard: number, inForce: number): Noise | undefined => {
    const measured = measureNoise(some, standard);
    return measured && { ...measured, detectableDrop: measureNoise(some, inForce)?.detectableDrop ?? 1 };
  };
  const suite = measure(entries, thresholdsSchema.parse({}).tolerance, thresholds.tolerance);
  if (!suite)
    throw new ConfigError(
      nameSuiteIn(
        'noise is measured from repeated trials, and this baseline has none. Record it with `npx agent-evals baseline --trials 10`.',
        options.suite,
      ),
      { file: baselineFile },
      'baseline',
    );
  const categories = sortedGroups(entries, ({ id }) => cases.get(id)?.category ?? '').flatMap(([name, some]) => {
    const measured = measure(some, GROUP_TOLERANCE, groupBounds(thresholds.categories, name).tolerance);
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
        `  ${key(name)}: { tolerance: ${tolerance}, floor: ${groupBounds(thresholds.categories, name).floor === 1 ? 1 : floor} }`,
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
          ['Group', 'Pass rate', 'Distribution of one run', 'Drift between runs', 'Smallest drop found'],
          ...[['all', suite] as const, ...categories].map(row),
        ]),
        `# Thresholds that chance alone will rarely cross. Paste them into thresholds.yml.\n${suggested}`,
      ]),
  };
}
