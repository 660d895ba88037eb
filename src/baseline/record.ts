import { shownPath } from '../io/errors.js';
import { byText, distinct } from '../io/json.js';
import { count, percent } from '../io/text.js';
import { BASELINE_FORMAT, entriesById } from '../schema/baseline.js';
import type { Finding } from '../schema/results.js';
import type { Suite } from '../schema/suite.js';
import type { Thresholds } from '../schema/thresholds.js';
import { type BaselineUpdate, buildEntries, type RecordedRun, refuseToRecord } from './build-entries.js';
import { describeCase } from './build-entry.js';
import { gatedEntries, meanPassRate, recordingWarnings } from './recording-warnings.js';
import { writeBaseline } from './write.js';

const RUNS_REMEMBERED = 100;

/** Writes the baseline from finished runs. Cases that they do not cover keep their entries; deleted ones lose them. */
export function recordBaseline(
  { suite, baselineFile, thresholds }: { suite: Suite; baselineFile: string; thresholds: Thresholds },
  update: BaselineUpdate,
  unordered: RecordedRun[],
): { passRate: number; recorded: number; note: string; findings: Finding[] } {
  const { cases, previous, dataset, pooling } = update;
  const runs = unordered.toSorted((a, b) => byText(a.run.startedAt, b.run.startedAt));
  const { fresh, replaced, ungraded } = buildEntries(update, runs, thresholds);
  const { run, revisions, dependencies } = runs.at(-1) ?? {};
  const ids = runs.map((each) => each.run.id);
  const counted = (id: string) =>
    previous?.runs?.includes(id) || previous?.cases.some(({ origin }) => origin?.run === id);
  if (!run || !revisions || (cases.length && !fresh.size && !ids.every(counted)))
    throw refuseToRecord(
      pooling &&
        runs.some((each) => each.cases.some(({ trials }) => trials.some(({ modelCalls }) => modelCalls?.cached)))
        ? 'trials that used cached answers are not new samples, and there is no other to record. Pool a run that was made with `--cache refresh`.'
        : 'there is no graded trial of the suite’s present cases to record.',
    );

  // The head describes most of the entries. A branch that only adds cases leaves it alone, and so merges with other branches.
  const earlier = entriesById(previous);
  const again = [...earlier.keys()].filter((id) => replaced.has(id)).length;
  const kept = previous && earlier.size > 0 && 2 * again < earlier.size ? previous : undefined;
  const entries = suite.cases.flatMap((item) => {
    const entry = item.excluded ? undefined : (fresh.get(item.id) ?? earlier.get(item.id));
    if (!entry) return [];
    const apart = kept && { run: run.id, agent: revisions.agent };
    const left =
      kept || !previous || fresh.has(item.id)
        ? undefined
        : { run: previous.runs?.[0] ?? '', agent: previous.revisions.agent };
    return [{ ...entry, ...describeCase(item), origin: replaced.has(item.id) ? apart : (entry.origin ?? left) }];
  });
  const passRate = Number(meanPassRate(gatedEntries(entries).length ? gatedEntries(entries) : entries).toFixed(4));
  const onlyAdds = kept && ![...fresh.keys()].some((id) => earlier.has(id)) ? kept : undefined;
  const remembered = kept ? distinct([...(kept.runs ?? []), ...(pooling ? ids : [])]) : ids;
  writeBaseline(baselineFile, {
    schemaVersion: BASELINE_FORMAT,
    suite: suite.name,
    passRate: onlyAdds?.passRate ?? passRate,
    recordedAt:
      pooling && !onlyAdds && 2 * fresh.size >= entries.length ? run.startedAt : (kept?.recordedAt ?? run.startedAt),
    commit: kept ? kept.commit : run.commit,
    dataset: onlyAdds?.dataset ?? { version: dataset.version, sha256: dataset.sha256 },
    revisions: kept?.revisions ?? revisions,
    dependencies: kept ? kept.dependencies : dependencies,
    runs: remembered.slice(-RUNS_REMEMBERED),
    cases: entries,
  });

  const findings = recordingWarnings(
    [...fresh.values()],
    ungraded.map(({ id }) => id),
    thresholds,
  );
  const agents = distinct(runs.map((each) => `${each.revisions?.agent ?? ''} ${each.revisions?.model ?? ''}`)).length;
  if (agents > 1)
    findings.push({
      rule: 'baseline',
      level: 'warn',
      subject: 'baseline',
      message: `The pooled runs are of ${agents} different revisions of the agent or its model.`,
    });
  const note = `Recorded ${count(fresh.size, 'case')}${runs.length > 1 ? ` from ${count(runs.length, 'run')}` : ''} in ${shownPath(baselineFile)}, which now has ${count(entries.length, 'case')} at ${percent(passRate)}.`;
  return { passRate, recorded: fresh.size, note, findings };
}
