import type { Finding } from '../schema/results.js';
import { least } from '../stats/statistics.js';
import { caseChanges, type SeriesChanges, suspectChecks } from './broken-case-rule.js';
import { type CaseHistory, type GateInput, plannedOutcomes } from './case-history.js';
import { criticalCheck, criticalFinding } from './critical-rule.js';
import { floorChecks } from './floor-rule.js';
import type { Group } from './groups.js';
import { type Ruling, Sample, type TrialWanted } from './next-trials.js';
import { rateChecks } from './rate-rule.js';
import { type Check, type Round, roundsFor } from './rounds.js';
import { faceValueScore, gatedScores } from './score-rule.js';

/** Once the run is red, this many suspects are still confirmed, so that the report can name regressions. */
const NAMED_SUSPECTS = 10;

const plannedForAll = (histories: CaseHistory[]): number =>
  least(
    histories.filter(({ counted }) => counted),
    ({ item }) => item.planned,
  );

/** A case can break both on its graders and on a tool. */
const countCases = (findings: Finding[]): number => new Set(findings.map(({ subject }) => subject)).size;

/** Plays the rounds from the start on the trials so far, up to the first that lacks some. */
class Rounds {
  readonly findings: Finding[] = [];
  sample = new Sample();
  more: TrialWanted[] = [];
  /** The run was stopped in this round, so no other follows, and its analyses are not final. */
  stoppedEarly = false;

  constructor(
    private readonly input: GateInput,
    private readonly rounds: Round[],
    private readonly otherRuleFailed: (sample: Sample) => boolean,
  ) {}

  get confirmed(): Finding[] {
    return this.findings.filter(({ rule, level }) => rule === 'case' && level === 'fail');
  }

  get runFailed(): boolean {
    const others = this.findings.some(({ rule, level }) => rule !== 'case' && level === 'fail');
    return (
      others || countCases(this.confirmed) > this.input.thresholds.brokenCases || this.otherRuleFailed(this.sample)
    );
  }

  play(suspects: Check[], others: Check[], criticals: Check[] = []): void {
    let open = [...criticals, ...suspects, ...others];
    for (const round of this.rounds) {
      if (this.stoppedEarly || this.more.length) return;
      let outage = this.extendSample(open, round);
      if (round.first && !outage && !this.more.length) outage = this.extendSample(criticals, round);
      if (this.more.length) return;
      open = open.filter((check) => this.staysOpen(check, round, outage));
      if (!this.runFailed) continue;
      const isSuspect = new Set(suspects);
      const isCritical = new Set(criticals);
      open = [
        ...open.filter((check) => isCritical.has(check)),
        ...open.filter((check) => isSuspect.has(check)).slice(0, NAMED_SUSPECTS),
      ];
    }
  }

  /** Extends the sample to what the checks want, and notes the trials that it lacks. Returns whether most ended in errors. */
  private extendSample(checks: Check[], round: Round): boolean {
    if (this.input.sampling === 'fixed') return false;
    const { sample, missing, outage } = this.sample.extend(checks.flatMap((check) => check.wants(round, this.sample)));
    this.sample = sample;
    if (this.input.sampling === 'open') this.more = missing;
    else this.stoppedEarly ||= missing.length > 0;
    return outage;
  }

  private staysOpen(check: Check, round: Round, outage: boolean): boolean {
    const analysis = check.analyse({ ...round, last: round.last && !this.stoppedEarly }, this.sample);
    if (typeof analysis === 'object') this.findings.push(analysis);
    if (analysis !== 'open' && analysis !== 'blocked') return false;
    if (this.stoppedEarly || !(outage || round.last)) return true;
    this.findings.push(check.unsettled);
    return false;
  }
}

/** `otherRuleFailed` tells whether the trials seen so far break a rule that is not settled in rounds. */
export function evidenceRules(
  histories: CaseHistory[],
  groups: Group[],
  input: GateInput,
  otherRuleFailed: (sample: Sample) => boolean,
): Ruling {
  const changes: SeriesChanges = new Map();
  const fixed = input.sampling === 'fixed';
  const { brokenCases } = input.thresholds;
  const rounds = new Rounds(input, roundsFor(plannedForAll(histories), fixed), otherRuleFailed);
  const critical = histories.filter(
    ({ gated, item, whole }) => gated && item.critical && plannedOutcomes(whole).length,
  );
  if (fixed)
    rounds.findings.push(
      ...critical.flatMap((history) =>
        plannedOutcomes(history.whole).includes(false)
          ? criticalFinding(history, plannedOutcomes(history.whole), true)
          : [],
      ),
    );

  const scores = gatedScores(histories, input.thresholds);
  const exact = fixed && input.thresholds.deterministic;
  if (exact) rounds.findings.push(...scores.flatMap(faceValueScore));
  const falls = () => rateChecks(groups, exact ? [] : scores, caseChanges(changes));

  const suspects = suspectChecks(histories, input, changes);
  // Broken cases that are allowed leave the rate checks, which therefore have to wait for the suspects.
  const rates = brokenCases ? [] : falls();
  rounds.play(suspects, [...floorChecks(groups, input), ...rates], fixed ? [] : critical.map(criticalCheck));
  if (brokenCases && !rounds.more.length) rounds.play([], falls());
  if (rounds.more.length) return { more: rounds.more };

  const { confirmed, findings } = rounds;
  const allowed = countCases(confirmed) <= brokenCases ? confirmed : [];
  const excuse = (finding: Finding): Finding => ({
    ...finding,
    level: 'warn',
    message: `${finding.message} \`brokenCases\` allows ${brokenCases}.`,
  });
  return {
    findings: findings.map((finding) => (allowed.includes(finding) ? excuse(finding) : finding)),
    changes: caseChanges(changes),
    stoppedEarly: rounds.stoppedEarly,
    sample: rounds.sample,
  };
}
