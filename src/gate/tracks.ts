import { type Baseline, type BaselineEntry, entriesOf } from '../records/baseline.js';
import { type Case, type GraderRef, isEveryday, OWN_KEY } from '../records/case.js';
import { groupBy, own } from '../records/json.js';
import type { Thresholds } from '../records/thresholds.js';
import { COMPLETED, completed, crashed, type Trial } from '../records/trial.js';

/** What the gate has to know of a selected case. */
export interface GateCase extends Pick<Case, 'id' | 'category' | 'bank' | 'critical' | 'hash'> {
  graders: GraderRef[];
  planned: number;
}

export interface GateInput {
  cases: GateCase[];
  /** In any order. */
  trials: Trial[];
  baseline?: Baseline;
  thresholds: Thresholds;
  /** Whether more trials can be had: `fixed` for recorded replies, `stopped` after an interrupt or a spent budget. */
  supply: 'open' | 'fixed' | 'stopped';
  /** The cases of the suite that were not selected. */
  unselected?: Pick<Case, 'category' | 'bank'>[];
  /** The cases were picked one by one, so that a floor under 1 says nothing of them. */
  picked?: boolean;
}

/** Passed, failed, or no evidence either way. */
export type Outcome = boolean | null;

/** One case under one measure: all its graders, those it shares with the baseline, or one criterion. */
export interface Series {
  track: Track;
  /** By trial number, from 0. */
  outcomes: Outcome[];
}

/** A series with the baseline's `k` passes in `m` trials under the same measure. */
export interface Paired extends Series {
  k: number;
  m: number;
}

/** One case with all that is known of it. */
export interface Track {
  item: GateCase;
  /** By trial number, from 0, with holes where a trial has not run. */
  trials: (Trial | undefined)[];
  /** The declared graders, and the agent's own criteria. */
  graders: GraderRef[];
  quarantined: boolean;
  /** Counts in more than the safety rule. */
  gating: boolean;
  /** Subject to the case and category rules. */
  everyday: boolean;
  entry?: BaselineEntry;
  /** For each grade shared with the baseline, its name there. */
  shared: Map<string, string>;
  whole: Series;
  /** Absent where the case is new or edited. */
  compared?: Paired;
  /** How many trials the rules have asked for so far. They look at no others, so later trials never change an earlier look. */
  seen: number;
}

const outcomesOf = ({ trials }: Track, read: (trial: Trial) => Outcome): Outcome[] =>
  [...trials].map((trial) => (!trial || trial.status === 'error' ? null : read(trial)));

function allOf(trial: Trial, names: string[]): Outcome {
  const verdicts = names.map((name) => trial.grades.find((grade) => grade.name === name)?.pass ?? null);
  if (crashed(trial) || verdicts.includes(false)) return false;
  return verdicts.includes(null) ? null : true;
}

/** The series of the named grades together, beside the baseline's record of the same grades. */
function paired(track: Track, names: string[]): Paired | undefined {
  const { entry, shared } = track;
  if (!entry || !names.length) return undefined;
  const before = names.map((name) => shared.get(name) ?? '');
  const failed = new Set([COMPLETED, ...before].flatMap((name) => own(entry.failed, name) ?? []));
  const unknown = new Set(
    before.flatMap((name) => own(entry.ungraded, name) ?? []).filter((trial) => !failed.has(trial)),
  );
  const m = entry.trials - unknown.size;
  return m ? { track, outcomes: outcomesOf(track, (trial) => allOf(trial, names)), k: m - failed.size, m } : undefined;
}

export const criterionSeries = (track: Track, name: string): Series => ({
  track,
  outcomes: outcomesOf(track, (trial) => allOf(trial, [name])),
});

export const criterionPaired = (track: Track, name: string): Paired | undefined =>
  track.compared && track.shared.has(name) ? paired(track, [name]) : undefined;

function gradersOf(item: GateCase, trials: Trial[], entry: BaselineEntry | undefined): GraderRef[] {
  const graders = [...item.graders];
  // An agent that only crashed reported no criteria, and is held against those that it used to report.
  const earlier =
    entry && !trials.some(completed)
      ? Object.keys(entry.graders).filter((name) => entry.graders[name] === OWN_KEY + name)
      : [];
  for (const name of [...trials.flatMap(({ grades }) => grades.map((grade) => grade.name)), ...earlier]) {
    if (name !== COMPLETED && !graders.some((grader) => grader.name === name))
      graders.push({ name, key: OWN_KEY + name, required: true, safety: false });
  }
  return graders;
}

export function tracksOf({ cases, trials, baseline, thresholds }: GateInput): Track[] {
  const byCase = groupBy(trials, ({ id }) => id);
  const entries = entriesOf(baseline);
  const quarantine = new Set(thresholds.quarantine);
  return cases.map((item) => {
    const ran = (byCase.get(item.id) ?? []).sort((a, b) => a.trial - b.trial);
    const entry = entries.get(item.id);
    const quarantined = quarantine.has(item.id);
    const track = {
      item,
      trials: [] as Track['trials'],
      graders: gradersOf(item, ran, entry),
      quarantined,
      gating: !quarantined && item.bank !== 'challenge',
      everyday: !quarantined && isEveryday(item),
      entry,
      shared: new Map(),
      seen: item.planned,
    } as Track;
    for (const trial of ran) track.trials[trial.trial - 1] = trial;
    track.whole = { track, outcomes: outcomesOf(track, ({ status }) => status === 'pass') };
    if (entry?.hash !== item.hash) return track;
    for (const { name, key } of track.graders) {
      const before =
        own(entry.graders, name) === key
          ? name
          : Object.keys(entry.graders).find((each) => entry.graders[each] === key);
      if (before !== undefined) track.shared.set(name, before);
    }
    track.compared = paired(
      track,
      track.graders.filter(({ name, required }) => required && track.shared.has(name)).map(({ name }) => name),
    );
    return track;
  });
}

/** The verdicts among the first `upTo` trials, in order. */
export const graded = ({ track, outcomes }: Series, upTo = track.seen): boolean[] =>
  outcomes.slice(0, upTo).filter((outcome) => outcome !== null);

export const plannedOf = (series: Series): boolean[] => graded(series, series.track.item.planned);

export const failuresIn = (outcomes: boolean[]): number => outcomes.filter((outcome) => !outcome).length;

export const rateOf = (outcomes: boolean[]): number => 1 - failuresIn(outcomes) / outcomes.length;

export const ranOf = ({ trials }: Track, upTo?: number): Trial[] =>
  trials.slice(0, upTo).filter((trial) => trial !== undefined);

export const isCutShort = (track: Track): boolean => ranOf(track, track.item.planned).length < track.item.planned;

/** The graders of a compared case that are new or changed since the baseline. */
export const uncomparedOf = ({ compared, graders, shared }: Track): string[] =>
  compared && shared.size < graders.length ? graders.flatMap(({ name }) => (shared.has(name) ? [] : name)) : [];

export const failedMost = ({ compared }: Track): boolean => compared !== undefined && 2 * compared.k < compared.m;
