import { type Match, matchEntry, type Tally, tallyBaseline } from '../baseline/match.js';
import { groupBy } from '../io/json.js';
import { type Baseline, type BaselineEntry, entriesById } from '../schema/baseline.js';
import { type Case, type GraderRef, inGatedBank, OWN_KEY } from '../schema/case.js';
import type { Thresholds } from '../schema/thresholds.js';
import { completed, COMPLETED, crashed, type Trial } from '../schema/trial.js';
import type { Observation } from '../stats/rate-test.js';
import { isHopeless, reliableGraders, wasReliable } from './grader-subsets.js';

/** What the gate has to know of a selected case. */
export interface GateCase extends Pick<Case, 'id' | 'category' | 'bank' | 'critical' | 'hash'> {
  graders: (GraderRef & { not?: boolean })[];
  planned: number;
}

export interface GateInput {
  cases: GateCase[];
  /** In any order. */
  trials: Trial[];
  /** Aligned with the suite. */
  baseline?: Baseline;
  thresholds: Thresholds;
  /** Whether more trials can be had: `fixed` for recorded replies, `stopped` after an interrupt or a spent budget. */
  sampling: 'open' | 'fixed' | 'stopped';
  /** The cases of the suite that were not selected. */
  unselected?: Pick<Case, 'category' | 'bank'>[];
  /** The cases were picked one by one, so that a floor under 1 says nothing of them. */
  picked?: boolean;
}

/** Passed, failed, or no evidence either way. */
export type Outcome = boolean | null;

/** One case under one measure: all its graders, those it shares with the baseline, or one criterion. */
export interface Series {
  history: CaseHistory;
  /** By trial number, from 0. */
  outcomes: Outcome[];
}

/** A series with the baseline's record under the same measure. */
export interface Paired extends Series, Tally {
  /** Set where these stand for the case, because the baseline failed its other graders. */
  onlyGraders?: string[];
}

/** One case with all that is known of it. */
export interface CaseHistory extends Match {
  item: GateCase;
  /** By trial number, from 0, with holes where a trial has not run. */
  trials: (Trial | undefined)[];
  /** The declared graders, and the agent's own criteria. */
  graders: GraderRef[];
  quarantined: boolean;
  /** False for quarantined and challenge cases, which only the safety rule applies to. */
  counted: boolean;
  /** Subject to the case and category rules. */
  gated: boolean;
  /** Under all of its graders. */
  whole: Series;
  /** Absent where the case is new. */
  compared?: Paired;
  /** What the case rule looks at: `compared`, or if that was not reliable, the graders that were. */
  guarded?: Paired;
  /** What the rate rule looks at: `compared`, without the graders that almost never pass. */
  rated?: Paired;
}

const readOutcomes = ({ trials }: CaseHistory, read: (trial: Trial) => Outcome): Outcome[] =>
  [...trials].map((trial) => (!trial || trial.status === 'error' ? null : read(trial)));

function allPassed(trial: Trial, names: string[], occasional: string[] = []): Outcome {
  const verdicts = [...names, ...occasional].map(
    (name) => trial.grades.find((grade) => grade.name === name)?.pass ?? (occasional.includes(name) || null),
  );
  if (crashed(trial) || verdicts.includes(false)) return false;
  return verdicts.includes(null) ? null : true;
}

/** The series of the named grades together, beside the baseline's record of the same grades. */
function paired(history: CaseHistory, names: string[], occasional?: string[]): Paired | undefined {
  const tally = tallyBaseline(history, names, occasional);
  return (
    tally && { history, outcomes: readOutcomes(history, (trial) => allPassed(trial, names, occasional)), ...tally }
  );
}

/** The series that the rules look at. They differ from `compared` only for a case that fails too often as a whole. */
function narrow(history: CaseHistory, shared: string[]): Pick<CaseHistory, 'guarded' | 'rated'> {
  const { compared } = history;
  if (!compared || wasReliable(compared)) return { guarded: compared, rated: compared };
  const under = (names: string[]) =>
    paired(
      history,
      names,
      history.occasional.filter((name) => names.includes(name)),
    );
  const only = (onlyGraders: string[]) => {
    const part = (history.replaced || onlyGraders.length < shared.length) && under(onlyGraders);
    return part ? { ...part, onlyGraders } : compared;
  };
  const passable = shared.filter((name) => {
    const series = under([name]);
    return !series || !isHopeless(series, plannedOutcomes(series));
  });
  return {
    guarded: only(reliableGraders(shared, under)),
    rated: passable.length < shared.length ? only(passable) : compared,
  };
}

export const criterionSeries = (history: CaseHistory, name: string): Series => ({
  history,
  outcomes: readOutcomes(history, (trial) => allPassed(trial, [name])),
});

export const criterionPaired = (history: CaseHistory, name: string): Paired | undefined =>
  history.compared && history.shared.has(name) ? paired(history, [name]) : undefined;

function listGraders(item: GateCase, trials: Trial[], entry: BaselineEntry | undefined): GraderRef[] {
  const graders: GraderRef[] = [...item.graders];
  const addOwn = (name: string) => {
    if (name !== COMPLETED && !graders.some((grader) => grader.name === name))
      graders.push({ name, key: OWN_KEY + name, required: true, safety: false });
  };
  for (const { grades } of trials) for (const { name } of grades) addOwn(name);
  // An agent that only crashed reported no criteria, and is compared with those that it used to report.
  if (entry && !trials.some(completed))
    for (const [name, key] of Object.entries(entry.graders)) if (key === OWN_KEY + name) addOwn(name);
  return graders;
}

export function buildHistories({ cases, trials, baseline, thresholds }: GateInput): CaseHistory[] {
  const byCase = groupBy(trials, ({ id }) => id);
  const entries = entriesById(baseline);
  const quarantine = new Set(thresholds.quarantine);
  return cases.map((item) => {
    const ran = (byCase.get(item.id) ?? []).sort((a, b) => a.trial - b.trial);
    const entry = entries.get(item.id);
    const quarantined = quarantine.has(item.id);
    const graders = listGraders(item, ran, entry);
    const history = {
      item,
      trials: [] as CaseHistory['trials'],
      graders,
      quarantined,
      counted: !quarantined && item.bank !== 'challenge',
      gated: !quarantined && inGatedBank(item),
      ...matchEntry(entry, item.hash, graders),
    } as CaseHistory;
    for (const trial of ran) history.trials[trial.trial - 1] = trial;
    history.whole = { history, outcomes: readOutcomes(history, ({ status }) => status === 'pass') };
    const shared = graders.filter(({ name, required }) => required && history.shared.has(name)).map(({ name }) => name);
    history.compared =
      entry && (history.replaced || !shared.length)
        ? { ...history.whole, baselinePasses: entry.passed, baselineTrials: entry.trials }
        : paired(history, shared, history.occasional);
    const { guarded, rated } = narrow(history, shared);
    history.guarded = guarded;
    history.rated = rated;
    return history;
  });
}

/** The verdicts among the first `upTo` trials, in order. */
export const graded = ({ outcomes }: Series, upTo: number): boolean[] =>
  outcomes.slice(0, upTo).filter((outcome) => outcome !== null);

export const plannedOutcomes = (series: Series): boolean[] => graded(series, series.history.item.planned);

export const failuresIn = (outcomes: boolean[]): number => outcomes.filter((outcome) => !outcome).length;

export const passShare = (outcomes: boolean[]): number => 1 - failuresIn(outcomes) / outcomes.length;

export const trialsRun = ({ trials }: CaseHistory, upTo?: number): Trial[] =>
  trials.slice(0, upTo).filter((trial) => trial !== undefined);

/** The trials of all these cases. On 100,000 cases, `flatMap` would take longer than most of the rules do. */
export function allTrialsRun(histories: CaseHistory[], onlyPlanned = false): Trial[] {
  const all: Trial[] = [];
  for (const { trials, item } of histories)
    for (const trial of trials) if (trial && (!onlyPlanned || trial.trial <= item.planned)) all.push(trial);
  return all;
}

export const isCutShort = (history: CaseHistory): boolean =>
  trialsRun(history, history.item.planned).length < history.item.planned;

/** Whether a failure of this grade counts in the comparison with the baseline. */
export const isCompared = ({ compared, shared, replaced, occasional }: CaseHistory, name: string): boolean =>
  compared !== undefined && (replaced || shared.has(name) || occasional.includes(name));

/** The graders of a compared case that are new since the baseline, and so left out. */
export const uncomparedGraders = (history: CaseHistory): string[] =>
  history.compared ? history.graders.flatMap(({ name }) => (isCompared(history, name) ? [] : name)) : [];

export const failedMost = ({ compared }: CaseHistory): boolean =>
  compared !== undefined && 2 * compared.baselinePasses < compared.baselineTrials;

/** A case in the terms of the rate test's formula. */
export const observe = ({ baselinePasses, baselineTrials }: Tally, failures: number): Observation => ({
  k: baselinePasses,
  m: baselineTrials,
  f: failures,
});

export const passedMost = ({ passed, trials }: BaselineEntry): boolean => 2 * passed > trials;

/** Whether the control's trials replaced the baseline's. A critical case keeps its own. */
export const isFromControl = ({ entry, item }: CaseHistory): boolean =>
  entry?.recordedRate !== undefined && !item.critical;
