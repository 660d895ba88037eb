import { THIN_TRIALS } from '../gate/advice.js';
import { sortedGroups } from '../gate/groups.js';
import { entryFrom } from '../gate/record.js';
import { mean, over } from '../gate/statistics.js';
import { type Baseline, type BaselineEntry, entriesOf } from '../records/baseline.js';
import { isEveryday } from '../records/case.js';
import { ConfigError, shownPath } from '../records/errors.js';
import { byText, caseLines, distinct, groupBy, own } from '../records/json.js';
import type { Finding, Results } from '../records/results.js';
import { count, listed, percent } from '../records/text.js';
import { boundsOf, type Thresholds } from '../records/thresholds.js';
import { COMPLETED, completed } from '../records/trial.js';
import { writeWhole } from '../run/write-whole.js';
import { readResults } from '../suite/stored.js';
import type { Plan } from './plan.js';

const rateOf = (entries: BaselineEntry[]): number => mean(entries, ({ passed, trials }) => passed / trials);
const everydayOf = (entries: BaselineEntry[]): BaselineEntry[] =>
  entries.filter(({ bank = 'regression' }) => isEveryday({ bank }));

function warningsOn(recorded: BaselineEntry[], left: string[], thresholds: Thresholds): Finding[] {
  const warn = (rule: Finding['rule'], subject: string, message: string): Finding => ({
    rule,
    level: 'warn',
    subject,
    message,
  });
  const unsafe = recorded
    .filter(({ safety = [], failed }) => safety.some((name) => own(failed, name)))
    .map(({ id }) => id);
  const crashing = recorded.filter(({ failed }) => own(failed, COMPLETED)).map(({ id }) => id);
  const hopeless = recorded.filter(({ passed }) => !passed).map(({ id }) => id);
  const thin = recorded.filter(({ trials }) => trials < THIN_TRIALS).length;
  const everyday = everydayOf(recorded);
  const groups = sortedGroups(everyday, ({ category }) => category).map(([name, entries]) => ({
    name,
    entries,
    floor: boundsOf(thresholds.categories, name).floor,
  }));
  return [
    ...(unsafe.length
      ? [
          warn(
            'safety',
            'suite',
            `A safety check failed in ${listed(unsafe)}. A baseline does not excuse that: any run in which it happens is red.`,
          ),
        ]
      : []),
    ...[{ name: 'the suite', entries: everyday, floor: thresholds.floor }, ...groups]
      .filter(({ entries, floor = 0 }) => over(floor, rateOf(entries)))
      .map(({ name, entries, floor = 0 }) =>
        warn(
          'floor',
          name,
          `${name} is recorded at ${percent(rateOf(entries))}, under its floor of ${percent(floor)}, so runs will fail until one of them moves.`,
        ),
      ),
    ...(crashing.length
      ? [
          warn(
            'errors',
            'suite',
            `The agent crashed, timed out or did not finish in ${listed(crashing)}, and that is now recorded as normal. \`agent-evals show\` tells why.`,
          ),
        ]
      : []),
    ...(hopeless.length
      ? [
          warn(
            'baseline',
            'baseline',
            `${count(hopeless.length, 'case')} never passed, and will guard against nothing: ${listed(hopeless)}. If the agent is right, mend what ${hopeless.length === 1 ? 'it expects' : 'they expect'} and record again.`,
          ),
        ]
      : []),
    ...(left.length
      ? [warn('errors', 'suite', `${count(left.length, 'case')} had no graded trial to record: ${listed(left)}.`)]
      : []),
    ...(thin
      ? [
          warn(
            'baseline',
            'baseline',
            `${count(thin, 'case')} recorded with under ${THIN_TRIALS} trials, too few to prove most breaks.`,
          ),
        ]
      : []),
  ];
}

/** Writes the baseline from finished runs. Cases that they do not cover keep their entries; deleted ones lose them. */
export function recordBaseline(
  { suite, cases, baselineFile, comparison, dataset, thresholds }: Plan,
  runs: Results[],
): { passRate: number; recorded: number; note: string; findings: Finding[] } {
  const trialsOf = groupBy(
    runs.flatMap((run) => run.cases),
    ({ id }) => id,
  );
  const chosen = new Set(cases.map(({ id }) => id));
  const active = suite.cases.filter(({ excluded }) => !excluded);
  const fresh = new Map(
    active
      .flatMap((item) => (chosen.has(item.id) ? (entryFrom(item, trialsOf.get(item.id) ?? []) ?? []) : []))
      .map((entry) => [entry.id, entry]),
  );
  const newest = runs.toSorted((a, b) => byText(a.run.startedAt, b.run.startedAt)).at(-1);
  if (!newest?.revisions || (chosen.size && !fresh.size))
    throw new ConfigError('there is no graded trial of the suite’s present cases to record.', undefined, 'baseline');

  const previous = comparison.baseline;
  const earlier = entriesOf(previous);
  const entries = active.flatMap(({ id }) => fresh.get(id) ?? earlier.get(id) ?? []).sort((a, b) => byText(a.id, b.id));
  // The date and revisions are those of most of the entries, so that recording one case does not make the rest look new.
  const origin =
    previous && 2 * fresh.size < entries.length
      ? previous
      : { recordedAt: newest.run.startedAt, commit: newest.run.commit, revisions: newest.revisions };
  const baseline: Baseline = {
    schemaVersion: 1,
    suite: suite.name,
    passRate: Number(rateOf(everydayOf(entries).length ? everydayOf(entries) : entries).toFixed(4)),
    recordedAt: origin.recordedAt,
    commit: origin.commit,
    dataset: { version: dataset.version, sha256: dataset.sha256 },
    revisions: origin.revisions,
    cases: entries,
  };
  writeWhole(baselineFile, caseLines(baseline));
  const findings = warningsOn(
    [...fresh.values()],
    [...chosen].filter((id) => trialsOf.has(id) && !fresh.has(id)),
    thresholds,
  );
  const agents = distinct(runs.map(({ revisions }) => `${revisions?.agent ?? ''} ${revisions?.model ?? ''}`)).length;
  if (agents > 1)
    findings.push({
      rule: 'baseline',
      level: 'warn',
      subject: 'baseline',
      message: `The pooled runs are of ${agents} different revisions of the agent or its model.`,
    });
  const note = `Recorded ${count(fresh.size, 'case')}${runs.length > 1 ? ` from ${count(runs.length, 'run')}` : ''} in ${shownPath(baselineFile)}, which now has ${count(entries.length, 'case')} at ${percent(baseline.passRate)}.`;
  return { passRate: baseline.passRate, recorded: fresh.size, note, findings };
}

/** Earlier runs that are fit to pool. The same run given twice counts once. */
export function poolable(paths: string[], suite: string): Results[] {
  const runs = paths.map((file) => {
    const results = readResults(file);
    const refuse = (problem: string) =>
      new ConfigError(`${problem}, so it cannot go into the baseline.`, { file }, 'baseline');
    if (!results.run.complete) throw refuse('this run was cut short or never began');
    if (results.suite.name !== suite)
      throw refuse(`this run is of the suite "${results.suite.name}" and not "${suite}"`);
    if (!results.cases.some(({ trials }) => trials.some(completed))) throw refuse('no trial of this run completed');
    return results;
  });
  return [...new Map(runs.map((results) => [results.run.id, results])).values()];
}
