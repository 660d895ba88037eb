import { byText } from '../records/json.js';
import type { Change, Finding } from '../records/results.js';
import { isReliable } from './rate-test.js';
import type { Check } from './rounds.js';
import { fisher, over } from './statistics.js';
import { failedMost, failuresIn, type GateInput, graded, type Paired, plannedOf, type Track } from './tracks.js';
import { aboutCase, record, unsettled } from './wording.js';

const CASE_ALPHA = 0.01;
const MOST_NEEDED = 30;
const WITHOUT_PROOF = 8;

/** How many straight failures luck cannot explain, when `flaky` other cases could each have been unlucky too. */
export function needed(k: number, m: number, flaky: number): number | undefined {
  for (let s = 2; s <= MOST_NEEDED; s++) if (!over(fisher(k, m, s, s), CASE_ALPHA / (1 + flaky))) return s;
  return undefined;
}

function suspectCheck(series: Paired, flaky: number, input: GateInput, changes: Map<Track, Change>): Check | undefined {
  const { track, k, m } = series;
  const { deterministic } = input.thresholds;
  const fixed = input.supply === 'fixed';
  const need = deterministic && fixed ? 1 : deterministic && k === m ? 2 : m < 3 ? undefined : needed(k, m, flaky);
  const planned = plannedOf(series);
  const plenty = need !== undefined && planned.length > need;
  if (!plenty && planned[0]) return undefined;
  changes.set(track, 'suspect');
  const enough = need ?? WITHOUT_PROOF;
  return {
    unsettled: unsettled(aboutCase(track), track.item.id),
    wants: ({ step }) => [[series, Math.min(step, enough)]],
    look() {
      const outcomes = plenty ? planned : graded(series).slice(0, enough);
      const failures = failuresIn(outcomes);
      if (
        failures < outcomes.length &&
        (!plenty || over(fisher(k, m, failures, outcomes.length), CASE_ALPHA / (1 + flaky)))
      ) {
        changes.set(track, 'flaky');
        return 'closed';
      }
      // Recorded replies cannot confirm it, so it is only listed.
      if (fixed && (need === undefined || outcomes.length < need)) return 'closed';
      if (outcomes.length < enough) return 'blocked';
      const told = `${track.item.id} ${record(outcomes, series)}`;
      if (need === undefined) {
        const message = `${told}, which is too little to prove that it broke. Record more trials with \`agent-evals baseline\` on the base branch.`;
        return { rule: 'case', level: 'warn', ...aboutCase(track), message, unproven: true };
      }
      changes.set(track, 'broke');
      return { rule: 'case', level: 'fail', ...aboutCase(track), message: `${told}.` };
    },
  };
}

/** A check for each reliable case that failed, the most reliable first. Each notes in `changes` what it finds. */
export function suspectChecks(tracks: Track[], input: GateInput, changes: Map<Track, Change>): Check[] {
  const compared = tracks.flatMap((track) => (track.everyday ? (track.compared ?? []) : []));
  const flaky = compared.filter(({ k, m }) => k > 0 && k < m).length;
  return compared
    .filter((series) => isReliable(series) && plannedOf(series).includes(false))
    .sort((a, b) => b.k / b.m - a.k / a.m || b.m - a.m || byText(a.track.item.id, b.track.item.id))
    .flatMap((series) => suspectCheck(series, flaky - Number(series.k < series.m), input, changes) ?? []);
}

const CRITICAL = { opening: 4, most: 12, failures: 4 };

export function criticalFinding(track: Track, outcomes: boolean[], broken: boolean): Finding {
  const level = broken && !failedMost(track) ? 'fail' : 'warn';
  return {
    rule: 'critical',
    level,
    ...aboutCase(track),
    message: `${track.item.id} is critical and ${record(outcomes, track.compared)}.`,
  };
}

/** Looked at twice in the first round: on 4 trials, then on 12 if one to three of those failed. */
export function criticalCheck(track: Track): Check {
  const first = (total: number) => graded(track.whole).slice(0, total);
  const wanted = () => {
    if (failedMost(track)) return 1;
    const failures = failuresIn(first(CRITICAL.most));
    const inDoubt = failures > 0 && failures < CRITICAL.failures && first(CRITICAL.opening).length === CRITICAL.opening;
    return inDoubt ? CRITICAL.most : CRITICAL.opening;
  };
  return {
    unsettled: unsettled(aboutCase(track), `The critical case ${track.item.id}`),
    wants: () => [[track.whole, wanted()]],
    look() {
      const outcomes = first(CRITICAL.most);
      const broken = failuresIn(outcomes) >= CRITICAL.failures;
      if (!broken && outcomes.length < wanted()) return 'blocked';
      return outcomes.includes(false) ? criticalFinding(track, outcomes, broken) : 'closed';
    },
  };
}
