import * as z from 'zod';
import { asList, isObject } from '../io/json.js';
import { oneOrMore, validate } from '../io/validate.js';
import { gradeTrial } from '../run/grade/grade-trial.js';
import type { TrialContext } from '../run/session/session.js';
import { needsWorkspace, withWorkspace } from '../run/ask/workspace.js';
import { type Case, fixture, type Grader } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import type { Suite } from '../schema/suite.js';
import type { Grade } from '../schema/trial.js';
import { readFixture } from '../suite/build-case.js';

// Shell checks are tried where no agent has worked, and on the reference solution.

const solutionSchema = z.looseObject({ fixture: fixture.optional(), setup: oneOrMore(z.string()).optional() });

/** A case with a workspace may have files to lay over it, and commands to run in it, as its reference. */
export function splitReference(
  item: Case,
  suite: Suite,
): { reply?: unknown; solution?: Pick<Case, 'fixture' | 'setup'> } {
  const { reference, file, line } = item;
  if (!needsWorkspace(item, suite) || !isObject(reference) || !('fixture' in reference || 'setup' in reference))
    return { reply: reference };
  const source = { value: reference, at: () => ({ file, line }) };
  const { fixture: files, setup, ...reply } = validate(solutionSchema, source);
  return {
    reply: Object.keys(reply).length ? reply : undefined,
    solution: { fixture: readFixture(files, source, suite.folder), setup: asList(setup) },
  };
}

/** The case's required shell checks. Those of a turn need the turns before it. */
export const listCommands = ({ graders }: Case): Grader[] =>
  graders.filter(({ type, required, turn, step }) => type === 'shell' && required && !turn && !step);

/** Runs the checks in a fresh workspace, after the solution if one is given. */
export function tryCommands(
  suite: Suite,
  item: Case,
  graders: Grader[],
  { reply, solution }: { reply: Reply; solution?: Pick<Case, 'fixture' | 'setup'> },
  context: TrialContext,
): Promise<Grade[]> {
  const deadline = { seconds: item.timeout ?? suite.settings.timeout, signal: context.signal };
  return withWorkspace(item, suite, deadline, async (workspace) => {
    if (solution) await workspace?.apply(solution);
    const grades = await gradeTrial(suite, item, { reply, seconds: 0 }, context, { graders, cwd: workspace?.folder });
    return grades.filter(({ name }) => graders.some((grader) => grader.name === name));
  });
}
