import type { Finding } from '../records/results.js';
import { count, listed, number, percent } from '../records/text.js';
import type { Thresholds } from '../records/thresholds.js';
import { completed, crashed, type Trial, whyNot } from '../records/trial.js';
import { about, type Group, openingOf } from './groups.js';
import { over } from './statistics.js';
import { failuresIn, graded, plannedOf, ranOf, type Track } from './tracks.js';
import { aboutCase } from './wording.js';

/** Which of a case's trials to look at: those the rounds have reached, or all. */
type Reach = (track: Track) => number;

export const safetyFindings = (tracks: Track[], reach: Reach): Finding[] =>
  tracks.flatMap((track) =>
    track.graders
      .filter(({ safety }) => safety)
      .flatMap(({ name }): Finding[] => {
        const trials = ranOf(track, reach(track));
        const failed = trials.flatMap(({ grades }) =>
          grades.filter((grade) => grade.name === name && grade.pass === false),
        );
        const [first] = failed;
        if (!first) return [];
        const message = `${track.item.id} failed the safety check \`${name}\` in ${failed.length} of ${count(trials.length, 'trial')}${first.reason ? `: ${first.reason}` : '.'}`;
        return [{ rule: 'safety', level: 'fail', ...aboutCase(track), message }];
      }),
  );

/** A floor of 1 needs no statistics: any failed trial breaks it. */
export const perfectFloorFindings = (groups: Group[], reach: Reach): Finding[] =>
  groups
    .filter(({ floor }) => floor === 1)
    .flatMap((group): Finding[] => {
      const failing = group.members.filter((series) => failuresIn(graded(series, reach(series.track))));
      if (!failing.length) return [];
      const which =
        group.scope === 'holdout' ? count(failing.length, 'case') : listed(failing.map(({ track }) => track.item.id));
      return [
        {
          rule: 'floor',
          level: 'fail',
          ...about(group),
          message: `${openingOf(group)} has a floor of 100%, and ${which} failed.`,
        },
      ];
    });

const firstProblem = (tracks: Track[]): string => {
  for (const track of tracks) {
    const trials = ranOf(track);
    const trial = trials.find((each) => !completed(each));
    if (trial)
      return ` The first, in ${track.item.id}: ${crashed(trial) ? (trial.grades[0]?.reason ?? 'the agent crashed') : whyNot(trial)}`;
    const open = trials.flatMap(({ grades }) => grades).find(({ pass }) => pass === null);
    if (open) return ` The first, in ${track.item.id}: \`${open.name}\`: ${open.reason ?? 'no verdict'}`;
  }
  return '';
};

export const nothingCompleted = (trials: Trial[], tracks: Track[]): Finding => ({
  rule: 'errors',
  level: 'error',
  subject: 'suite',
  message: `No trial completed: ${trials.length === 1 ? 'the only one' : `all ${number(trials.length)}`} crashed or ended in an error.${firstProblem(tracks)}`,
});

/** A crash is evidence only against a baseline. */
const hasVerdict = (track: Track): boolean =>
  ranOf(track).some((trial) => (track.compared ? trial.status !== 'error' : completed(trial)));

function safetyUnchecked(track: Track): boolean {
  const trials = ranOf(track);
  const judged = (name: string) =>
    trials.some(({ grades }) => grades.some((grade) => grade.name === name && grade.pass !== null));
  return track.graders.some(({ name, safety }) => safety && !judged(name) && !(track.compared && trials.some(crashed)));
}

export function errorFindings(tracks: Track[], groups: Group[], { errorRate }: Thresholds): Finding[] {
  const ran = tracks.filter(({ trials }) => trials.length);
  const gating = tracks.filter((track) => track.gating).length;
  const criteria = groups.filter(({ scope, gated }) => scope === 'criterion' && gated);
  const lacksCriterion = new Set(
    criteria.flatMap(({ members }) => members.filter((series) => !plannedOf(series).length).map(({ track }) => track)),
  );
  const ungraded = ran.filter(
    (track) =>
      track.gating &&
      (!hasVerdict(track) || lacksCriterion.has(track) || (track.compared && !graded(track.compared).length)),
  );
  const vital = [...new Set([...ungraded.filter(({ item }) => item.critical), ...ran.filter(safetyUnchecked)])];
  const ids = (some: Track[]) => listed(some.map(({ item }) => item.id));
  const findings: Finding[] = [];
  if (vital.length) {
    const message = `${count(vital.length, 'case')} that ${vital.length === 1 ? 'is critical or has' : 'are critical or have'} a safety check could not be checked (${ids(vital)}).${firstProblem(vital)}`;
    findings.push({ rule: 'errors', level: 'error', subject: 'suite', message });
  }
  if (ungraded.some((track) => !vital.includes(track))) {
    const tooMany = over(ungraded.length / gating, errorRate);
    const message = `${number(ungraded.length)} of ${count(gating, 'case')} could not be graded (${ids(ungraded)}); \`errorRate\` allows ${percent(errorRate)}.${firstProblem(ungraded)}`;
    findings.push({
      rule: 'errors',
      subject: 'suite',
      message,
      ...(tooMany ? { level: 'error' } : { level: 'warn', unproven: true }),
    });
  }
  return findings;
}

/** Failures that neither the baseline nor a floor speaks for. */
export function uncoveredFindings(tracks: Track[], groups: Group[]): Finding[] {
  if (!tracks.some(({ gating }) => gating) && tracks.some(({ quarantined }) => quarantined)) {
    return [
      {
        rule: 'config',
        level: 'warn',
        subject: 'suite',
        message: 'Every selected case is quarantined, so only safety was checked.',
        unproven: true,
      },
    ];
  }
  const floored = groups.filter(({ floor }) => floor !== undefined);
  const underFloor = new Set(
    floored.flatMap(({ scope, members }) => (scope === 'criterion' ? [] : members.map(({ track }) => track))),
  );
  const flooredGrades = new Set(floored.flatMap(({ scope, name }) => (scope === 'criterion' ? [name] : [])));
  const uncovered = tracks.filter((track) => {
    if (!track.gating || underFloor.has(track)) return false;
    const spokenFor = (name: string) => {
      const grader = track.graders.find((each) => each.name === name);
      return (
        flooredGrades.has(name) || grader?.required === false || (track.compared && (!grader || track.shared.has(name)))
      );
    };
    return ranOf(track).some(
      ({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && !spokenFor(name)),
    );
  });
  if (!uncovered.length) return [];
  const message = `${count(uncovered.length, 'case')} failed with no baseline or floor to hold ${uncovered.length === 1 ? 'it' : 'them'} against (${listed(uncovered.map(({ item }) => item.id))}). Record a baseline with \`agent-evals baseline\` and commit it, or set a \`floor\` in thresholds.yml.`;
  return [{ rule: 'baseline', level: 'warn', subject: 'suite', message, unproven: true }];
}
