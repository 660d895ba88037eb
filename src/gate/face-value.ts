import type { Change, Finding } from '../records/results.js';
import { criticalFinding } from './case-checks.js';
import { about, type Group } from './groups.js';
import { reveal, type Ruling } from './looks.js';
import { isReliable } from './rate-test.js';
import { mean, over, sum } from './statistics.js';
import {
  failuresIn,
  type GateInput,
  graded,
  isCutShort,
  plannedOf,
  rateOf,
  type Series,
  type Track,
} from './tracks.js';
import { aboutCase, fell, floorFinding, underFloor, unsettled } from './wording.js';

type Standing = (series: Series) => boolean[];

const BEST_OF = 3;

function groupFindings(group: Group, standing: Standing): Finding[] {
  // The cases that a run reached before it was cut short are no fair sample.
  if (group.members.some(({ track }) => isCutShort(track))) return [];
  const findings: Finding[] = [];
  const compared = group.compared.filter((series) => standing(series).length);
  const [before, now] = [mean(compared, ({ k, m }) => k / m), mean(compared, (series) => rateOf(standing(series)))];
  if (group.gated && over(before - now, group.tolerance)) {
    findings.push({
      rule: 'rate',
      level: 'fail',
      ...about(group),
      message: `${fell(group, before, now, compared.length, '')}.`,
    });
  }
  const outcomes = group.members.map(standing).filter(({ length }) => length);
  const [rate, trials] = [mean(outcomes, rateOf), sum(outcomes, ({ length }) => length)];
  if (group.floor !== undefined && group.floor < 1 && over(group.floor, rate)) {
    findings.push(floorFinding(group, underFloor(group, rate, trials - sum(outcomes, failuresIn), trials)));
  }
  return findings;
}

/** `literal`, and `majority`, in which the best of three stands for a case that failed its only trial. */
export function faceValueRules(tracks: Track[], groups: Group[], { thresholds, supply }: GateInput): Ruling {
  const doubtful = ({ gating, item, compared }: Track) =>
    gating && item.planned === 1 && compared && 2 * compared.k > compared.m && plannedOf(compared)[0] === false;
  const retried = new Set(thresholds.mode === 'majority' && supply !== 'fixed' ? tracks.filter(doubtful) : []);
  const { missing } = reveal([...retried].flatMap(({ compared }) => (compared ? [[compared, BEST_OF]] : [])));
  if (missing.length && supply === 'open') return { more: missing };

  const standing: Standing = (series) => {
    if (!retried.has(series.track)) return plannedOf(series);
    const outcomes = graded(series);
    const failures = failuresIn(outcomes);
    return failures >= 2 ? [false] : outcomes.length - failures >= 2 ? [true] : [];
  };
  const findings = groups.flatMap((group) => groupFindings(group, standing));
  const changes = new Map<Track, Change>();
  for (const track of tracks) {
    const { item, compared, whole, everyday } = track;
    const outcomes = compared ? standing(compared) : [];
    if (retried.has(track) && !outcomes.length) {
      changes.set(track, 'suspect');
      if (!missing.length) findings.push(unsettled(aboutCase(track), item.id));
    }
    if (!everyday) continue;
    if (compared && (retried.has(track) || isReliable(compared)) && outcomes.length && !outcomes.includes(true))
      changes.set(track, 'broke');
    if (item.critical && standing(whole).includes(false)) findings.push(criticalFinding(track, graded(whole), true));
  }
  return { findings, changes, cut: missing.length > 0 };
}
