import type { Change, Finding, Verdict } from '../records/results.js';
import type { Thresholds } from '../records/thresholds.js';
import { completed } from '../records/trial.js';
import {
  errorFindings,
  nothingCompleted,
  perfectFloorFindings,
  safetyFindings,
  uncoveredFindings,
} from './common-rules.js';
import { evidenceRules } from './evidence.js';
import { faceValueRules } from './face-value.js';
import { groupsOf } from './groups.js';
import { improvementsIn } from './improvements.js';
import { breadthFirst, missingPlanned, type TrialWanted } from './looks.js';
import { reliabilityFindings } from './reliability.js';
import { type GateInput, type Track, tracksOf } from './tracks.js';
import { usageFindings } from './usage-rules.js';

export interface Decision {
  verdict: Verdict;
  findings: Finding[];
  improvements: string[];
  tracks: Track[];
  /** The cases that the rules found broken, suspect or flaky. */
  changes: Map<Track, Change>;
}

const failing = ({ level }: Finding): boolean => level === 'fail';

export function verdictOf(
  findings: Finding[],
  improvements: string[],
  { inconclusive }: Pick<Thresholds, 'inconclusive'>,
): Verdict {
  const broken = findings.filter(failing);
  const traded = improvements.length > 0 && !broken.some(({ rule }) => rule === 'safety' || rule === 'critical');
  if (broken.length && !traded) return 'fail';
  if (findings.some(({ level }) => level === 'error')) return 'error';
  if (broken.length) return 'tradeoff';
  if (!findings.some(({ unproven }) => unproven)) return 'pass';
  return inconclusive === 'fail' ? 'fail' : 'inconclusive';
}

/** A decision on planned trials that no rule but "something ran" is applied to, as for a shard or a baseline. */
export function ungated(input: GateInput): Decision {
  const tracks = tracksOf(input);
  const findings = input.trials.length && !input.trials.some(completed) ? [nothingCompleted(input.trials, tracks)] : [];
  return {
    verdict: findings.length ? 'error' : 'inconclusive',
    findings,
    improvements: [],
    tracks,
    changes: new Map(),
  };
}

export function plannedOnly(input: GateInput): { more: TrialWanted[] } | Decision {
  const more = input.supply === 'stopped' ? [] : missingPlanned(input);
  return more.length ? { more: breadthFirst(more) } : ungated(input);
}

/** Trials so far, the baseline and the thresholds in; more trials to run, or findings and a verdict, out. */
export function gate(input: GateInput): { more: TrialWanted[] } | Decision {
  const opening = plannedOnly(input);
  if ('more' in opening || opening.verdict === 'error') return opening;
  const { tracks } = opening;
  const { thresholds } = input;
  const groups = groupsOf(tracks, input);
  const absolute = (reach: (track: Track) => number) => [
    ...safetyFindings(tracks, reach),
    ...perfectFloorFindings(groups, reach),
  ];
  const onPlanned = [...reliabilityFindings(tracks, thresholds), ...usageFindings(tracks, thresholds)];

  const ruling =
    thresholds.mode === 'evidence' && tracks.some(({ gating }) => gating)
      ? evidenceRules(tracks, groups, input, () => onPlanned.some(failing) || absolute(({ seen }) => seen).length > 0)
      : faceValueRules(tracks, groups, input);
  if ('more' in ruling) return { more: breadthFirst(ruling.more) };

  const findings = [
    ...absolute(() => Infinity),
    ...ruling.findings,
    ...onPlanned,
    ...errorFindings(tracks, groups, thresholds),
    ...uncoveredFindings(tracks, groups),
  ];
  if (ruling.cut || (input.supply === 'stopped' && missingPlanned(input).length)) {
    findings.push({
      rule: 'interrupted',
      level: 'error',
      subject: 'suite',
      message: 'The run ended before the gate had every trial that it needs.',
    });
  }
  const improvements = improvementsIn(groups);
  return {
    verdict: verdictOf(findings, improvements, thresholds),
    findings,
    improvements,
    tracks,
    changes: ruling.changes,
  };
}
