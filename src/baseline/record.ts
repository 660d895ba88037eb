import { ConfigError, shownPath } from '../io/errors.js';
import { byText, caseLines, distinct, groupBy } from '../io/json.js';
import { count, percent } from '../io/text.js';
import { writeAtomically } from '../io/write-atomically.js';
import { type Baseline, entriesById } from '../schema/baseline.js';
import type { Case } from '../schema/case.js';
import type { Finding, Results } from '../schema/results.js';
import type { Suite } from '../schema/suite.js';
import type { Thresholds } from '../schema/thresholds.js';
import { buildEntry } from './build-entry.js';
import { gatedEntries, meanPassRate, recordingWarnings } from './recording-warnings.js';

/** Writes the baseline from finished runs. Cases that they do not cover keep their entries; deleted ones lose them. */
export function recordBaseline(
  { suite, baselineFile, thresholds }: { suite: Suite; baselineFile: string; thresholds: Thresholds },
  { cases, previous, dataset }: { cases: Case[]; previous?: Baseline; dataset: Baseline['dataset'] },
  runs: Pick<Results, 'cases' | 'run' | 'revisions'>[],
): { passRate: number; recorded: number; note: string; findings: Finding[] } {
  const resultsById = groupBy(
    runs.flatMap((run) => run.cases),
    ({ id }) => id,
  );
  const chosen = new Set(cases.map(({ id }) => id));
  const active = suite.cases.filter(({ excluded }) => !excluded);
  const fresh = new Map(
    active
      .flatMap((item) => (chosen.has(item.id) ? (buildEntry(item, resultsById.get(item.id) ?? []) ?? []) : []))
      .map((entry) => [entry.id, entry]),
  );
  const newest = runs.toSorted((a, b) => byText(a.run.startedAt, b.run.startedAt)).at(-1);
  if (!newest?.revisions || (chosen.size && !fresh.size))
    throw new ConfigError('there is no graded trial of the suite’s present cases to record.', undefined, 'baseline');

  const earlier = entriesById(previous);
  const entries = active.flatMap(({ id }) => fresh.get(id) ?? earlier.get(id) ?? []).sort((a, b) => byText(a.id, b.id));
  // The date and revisions are those of most of the entries, so that recording one case does not make the rest look new.
  const origin =
    previous && 2 * fresh.size < entries.length
      ? previous
      : { recordedAt: newest.run.startedAt, commit: newest.run.commit, revisions: newest.revisions };
  const baseline: Baseline = {
    schemaVersion: 1,
    suite: suite.name,
    passRate: Number(meanPassRate(gatedEntries(entries).length ? gatedEntries(entries) : entries).toFixed(4)),
    recordedAt: origin.recordedAt,
    commit: origin.commit,
    dataset: { version: dataset.version, sha256: dataset.sha256 },
    revisions: origin.revisions,
    cases: entries,
  };
  writeAtomically(baselineFile, caseLines(baseline));
  const findings = recordingWarnings(
    [...fresh.values()],
    [...chosen].filter((id) => resultsById.has(id) && !fresh.has(id)),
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
