import type { Change, Finding } from '../records/results.js';
import { criticalCheck, criticalFinding, suspectChecks } from './case-checks.js';
import { floorCheck, rateCheck } from './group-checks.js';
import type { Group } from './groups.js';
import { reveal, type Ruling, type TrialWanted } from './looks.js';
import { type Check, type Round, roundsFor } from './rounds.js';
import { least } from './statistics.js';
import { type GateInput, isCutShort, plannedOf, type Track } from './tracks.js';

const RATE_ALPHA = 0.005;
const FLOOR_ALPHA = 0.01;
/** Once the run is red, this many suspects are still confirmed, so that the report can name culprits. */
const NAMED_SUSPECTS = 10;

const plannedForAll = (tracks: Track[]): number =>
  least(
    tracks.filter(({ gating }) => gating),
    ({ item }) => item.planned,
  );

function floorChecks(groups: Group[], { supply, thresholds }: GateInput): Check[] {
  const floors = groups.filter(({ floor }) => floor !== undefined);
  // The cases that a run reached before it was cut short are no fair sample for a floor.
  const fair = floors.filter(({ floor, members }) => floor !== 1 && !members.some(({ track }) => isCutShort(track)));
  return fair.map((group) =>
    floorCheck(group, group.floor ?? 0, FLOOR_ALPHA / floors.length, supply === 'fixed' && thresholds.deterministic),
  );
}

function rateChecks(groups: Group[], changes: Map<Track, Change>): Check[] {
  const gated = groups.filter((group) => group.gated);
  const others = gated.filter(({ scope }) => scope !== 'suite').length;
  return gated.map((group) => {
    const members = group.compared.filter(({ track }) => changes.get(track) !== 'broke');
    return rateCheck(group, members, group.scope === 'suite' ? RATE_ALPHA : RATE_ALPHA / others);
  });
}

/** Plays the rounds from the start on the trials so far, up to the first look that lacks some. */
class Rounds {
  readonly findings: Finding[] = [];
  more: TrialWanted[] = [];
  /** The run was stopped in this round, so its looks are the last, and none of them is final. */
  cut = false;

  constructor(
    private readonly input: GateInput,
    private readonly rounds: Round[],
    private readonly brokenElsewhere: () => boolean,
  ) {}

  get confirmed(): Finding[] {
    return this.findings.filter(({ rule, level }) => rule === 'case' && level === 'fail');
  }

  get broken(): boolean {
    const others = this.findings.some(({ rule, level }) => rule !== 'case' && level === 'fail');
    return others || this.confirmed.length > this.input.thresholds.brokenCases || this.brokenElsewhere();
  }

  play(suspects: Check[], others: Check[], criticals: Check[] = []): void {
    let open = [...criticals, ...suspects, ...others];
    for (const round of this.rounds) {
      if (this.cut || this.more.length) return;
      let outage = this.fill(open, round);
      if (round.first && !outage && !this.more.length) outage = this.fill(criticals, round);
      if (this.more.length) return;
      open = open.filter((check) => this.staysOpen(check, round, outage));
      if (!this.broken) continue;
      const [isSuspect, isCritical] = [new Set(suspects), new Set(criticals)];
      open = [
        ...open.filter((check) => isCritical.has(check)),
        ...open.filter((check) => isSuspect.has(check)).slice(0, NAMED_SUSPECTS),
      ];
    }
  }

  private fill(checks: Check[], round: Round): boolean {
    if (this.input.supply === 'fixed') return false;
    const { missing, outage } = reveal(checks.flatMap((check) => check.wants(round)));
    if (this.input.supply === 'open') this.more = missing;
    else this.cut ||= missing.length > 0;
    return outage;
  }

  private staysOpen(check: Check, round: Round, outage: boolean): boolean {
    const look = check.look({ ...round, last: round.last && !this.cut });
    if (typeof look === 'object') this.findings.push(look);
    if (look !== 'open' && look !== 'blocked') return false;
    if (this.cut || !(outage || round.last)) return true;
    this.findings.push(check.unsettled);
    return false;
  }
}

/** `brokenElsewhere` tells whether the trials seen so far break a rule that is not settled in rounds. */
export function evidenceRules(
  tracks: Track[],
  groups: Group[],
  input: GateInput,
  brokenElsewhere: () => boolean,
): Ruling {
  const changes = new Map<Track, Change>();
  const fixed = input.supply === 'fixed';
  const { brokenCases } = input.thresholds;
  const rounds = new Rounds(input, roundsFor(plannedForAll(tracks), fixed), brokenElsewhere);
  const critical = tracks.filter(({ everyday, item, whole }) => everyday && item.critical && plannedOf(whole).length);
  if (fixed)
    rounds.findings.push(
      ...critical.flatMap((track) =>
        plannedOf(track.whole).includes(false) ? criticalFinding(track, plannedOf(track.whole), true) : [],
      ),
    );

  const suspects = suspectChecks(tracks, input, changes);
  // Broken cases that are allowed leave the rate checks, which therefore have to wait for the suspects.
  const rates = brokenCases ? [] : rateChecks(groups, changes);
  rounds.play(suspects, [...floorChecks(groups, input), ...rates], fixed ? [] : critical.map(criticalCheck));
  if (brokenCases && !rounds.more.length) rounds.play([], rateChecks(groups, changes));
  if (rounds.more.length) return { more: rounds.more };

  const { confirmed, findings } = rounds;
  const allowed = confirmed.length <= brokenCases ? confirmed : [];
  const excuse = (finding: Finding): Finding => ({
    ...finding,
    level: 'warn',
    message: `${finding.message} \`brokenCases\` allows ${brokenCases}.`,
  });
  return {
    findings: findings.map((finding) => (allowed.includes(finding) ? excuse(finding) : finding)),
    changes,
    cut: rounds.cut,
  };
}
