import { ConfigError } from '../io/errors.js';
import { groupBy, own } from '../io/json.js';
import { count, listed, number, percent } from '../io/text.js';
import { type Baseline, type BaselineEntry, entriesById, THIN_TRIALS } from '../schema/baseline.js';
import type { Case, PlannedCase } from '../schema/case.js';
import type { Results } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';
import { over } from '../stats/statistics.js';
import { buildEntry } from './build-entry.js';
import { isRecorded, matchEntry } from './match.js';
import { appendTrials, keepSteadyFigures } from './merge-entries.js';

export type RecordedRun = Pick<Results, 'cases' | 'run' | 'revisions' | 'dependencies'>;

export interface BaselineUpdate {
  /** The cases to record. The others keep their entries. */
  cases: PlannedCase[];
  /** Aligned with the suite. */
  previous?: Baseline;
  dataset: Baseline['dataset'];
  /** The runs were made for another purpose, so they add to entries of the same agent and do not replace them. */
  pooling?: boolean;
}

export const refuseToRecord = (problem: string): ConfigError =>
  new ConfigError(`${problem} The baseline is left as it was.`, undefined, 'baseline');

/** A baseline with holes would stop comparing those cases, so errors are allowed only as far as in a gated run. */
function checkErrors(ungraded: Case[], total: number, { errorRate }: Thresholds): void {
  const vital = ungraded.some(({ critical, graders }) => critical || graders.some(({ safety }) => safety));
  if (!vital && !over(ungraded.length / total, errorRate)) return;
  const why = vital
    ? 'a critical case, or one with a safety check, must be graded'
    : `\`errorRate\` allows ${percent(errorRate)}`;
  throw refuseToRecord(
    `${number(ungraded.length)} of ${count(total, 'case')} had no graded trial (${listed(ungraded.map(({ id }) => id))}), and ${why}.`,
  );
}

function isSameAgent(entry: BaselineEntry, { revisions: recorded }: Baseline, { revisions }: RecordedRun): boolean {
  const sameModel =
    !revisions?.model || revisions.model.split(', ').every((name) => recorded.model?.split(', ').includes(name));
  return revisions?.agent === (entry.origin?.agent ?? recorded.agent) && (entry.origin !== undefined || sameModel);
}

/** A grader that left the baseline would count as new, and its failures could no longer turn a run red. */
function losesGrader({ hash, graders }: Case, before: BaselineEntry | undefined, after: BaselineEntry): boolean {
  const { shared, replaced } = matchEntry(before, hash, graders);
  return graders.some(({ name, required }) => required && (replaced || shared.has(name)) && !own(after.graders, name));
}

/** The new entries of the chosen cases. `replaced` are those that hold none of their earlier trials. */
export function buildEntries(
  { cases, previous, pooling }: BaselineUpdate,
  runs: RecordedRun[],
  thresholds: Thresholds,
) {
  const earlier = entriesById(previous);
  const results = groupBy(
    runs.flatMap((run) => run.cases.map((result) => ({ run, result }))),
    ({ result }) => result.id,
  );
  const fresh = new Map<string, BaselineEntry>();
  const replaced = new Set<string>();
  const ungraded: Case[] = [];
  const tooSmall: string[] = [];
  const weaker: string[] = [];
  for (const item of cases) {
    const before = earlier.get(item.id);
    const ran = results.get(item.id) ?? [];
    const isCounted = ({ run }: RecordedRun) =>
      run.id === before?.origin?.run || Boolean(previous?.runs?.includes(run.id));
    const adding =
      pooling &&
      before &&
      previous &&
      !matchEntry(before, item.hash, item.graders).edited &&
      // Trials that the entry already has can bring it a new grader only by replacing it.
      (isRecorded(before, item) || ran.some(({ run }) => !isCounted(run))) &&
      ran.every(({ run }) => isSameAgent(before, previous, run));
    const unseen = ran.filter(({ run }) => !adding || !isCounted(run));
    let entry = buildEntry(
      item,
      // A cached trial comes from an earlier run, and would count twice.
      unseen.map(({ result }) =>
        pooling ? { ...result, trials: result.trials.filter(({ modelCalls }) => !modelCalls?.cached) } : result,
      ),
    );
    if (!entry) {
      if (unseen.length && unseen.every(({ result }) => result.trials.every(({ status }) => status === 'error')))
        ungraded.push(item);
      continue;
    }
    const enough = thresholds.deterministic
      ? 1
      : Math.min(THIN_TRIALS, before?.trials ?? 0, pooling ? Infinity : item.planned);
    if (!adding && losesGrader(item, before, entry)) weaker.push(item.id);
    if (adding) entry = { ...appendTrials(before, entry), origin: before.origin };
    else if (entry.trials < enough) tooSmall.push(item.id);
    else replaced.add(item.id);
    fresh.set(item.id, before ? keepSteadyFigures(before, entry, thresholds) : entry);
  }
  checkErrors(ungraded, cases.filter(({ id }) => results.has(id)).length, thresholds);
  if (weaker.length)
    throw refuseToRecord(
      `${count(weaker.length, 'case')} would lose a grader, which has changed since the run or did not run in it (${listed(weaker)}). Put the run under today's graders with \`npx agent-evals regrade\`, and pool what that writes.`,
    );
  if (tooSmall.length)
    throw refuseToRecord(
      `${count(tooSmall.length, 'case')} would be left with under ${THIN_TRIALS} trials, too few to gate on (${listed(tooSmall)}). ${pooling ? 'Trials are added to an entry only for the same agent and the same case. Pool more runs, or run `npx agent-evals baseline`.' : 'The others ended in errors; `--resume` runs them again.'}`,
    );
  return { fresh, replaced, ungraded };
}
