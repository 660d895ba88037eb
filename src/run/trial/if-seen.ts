import { assumeNoToolCalls } from '../../gateway/evidence.js';
import { namedHosts } from '../../gateway/hosts/watched.js';
import { decideStatus } from '../../graders/grade-reply.js';
import { matchesGlob } from '../../io/host-patterns.js';
import type { Case, Grader } from '../../schema/case.js';
import type { Reply } from '../../schema/reply.js';
import type { Grade, TrialOutcome } from '../../schema/trial.js';

// A trial alone cannot show that what the gateway did not see did not happen. It is graded a second time as if it could,
// and `sources/run-evidence.ts` decides which of the two counts.

type Needs = NonNullable<TrialOutcome['ifSeen']>['needs'];

const findNeeds = (graders: Grader[], { watchedHosts }: Reply): Needs => ({
  tools: graders.some(({ type }) => type !== 'requests'),
  hosts: namedHosts({ graders }).filter((host) => watchedHosts?.every((watched) => !matchesGlob(host, watched))),
});

function assume(reply: Reply, { tools, hosts }: Needs): Reply {
  const watch = <Part extends Reply>(part: Part): Part => ({
    ...part,
    watchedHosts: [...(part.watchedHosts ?? []), ...hosts],
  });
  const seen = (tools ? assumeNoToolCalls(reply) : undefined) ?? reply;
  return hosts.length ? { ...watch(seen), turns: seen.turns?.map(watch) } : seen;
}

/** Gives nothing where evidence from other trials would make no difference. */
export async function gradeIfSeen(
  { graders }: Case,
  reply: Reply,
  grades: Grade[],
  gradeAgain: (reply: Reply, kept: Grade[]) => Promise<Grade[]>,
): Promise<TrialOutcome['ifSeen']> {
  const undecided = (among: Grade[]) =>
    graders.filter(({ name }) => among.some((grade) => grade.name === name && grade.pass === null));
  const open = undecided(grades);
  const assumed = assume(reply, findNeeds(open, reply));
  if (assumed === reply) return undefined;
  const again = await gradeAgain(
    assumed,
    grades.filter(({ pass }) => pass !== null),
  );
  const settled = open.filter((grader) => !undecided(again).includes(grader));
  if (!settled.length) return undefined;
  const needs = findNeeds(settled, reply);
  return { error: undefined, ...decideStatus(again, graders), grades: again, reply: assume(reply, needs), needs };
}
