import { findUnread } from '../formats/unread.js';
import { CallError, errorMessage } from '../io/errors.js';
import { own } from '../io/json.js';
import { freeName, listed } from '../io/text.js';
import type { Grader } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import { COMPLETED, type Grade, type TrialRecord } from '../schema/trial.js';
import { type Context, type Outcome, requireReported, requireUnderstood, type Subject } from './grader.js';
import { settlePlace } from './place.js';
import { passesOnAbsence } from './prohibitions.js';
import { countToolErrors } from './tool-errors.js';
import { reviewFailure, selectTurn } from './turns.js';
import { graderTypes } from './types.js';

/** `failed` hears of each grader that gave no verdict, as its cause may have to stop the run. */
export type GradingContext = Context & { failed: (error: unknown, grader: Grader) => void };

/** Each step as a reply of its own. A step sees the context of those before it. */
function splitSteps({ reply, case: item }: Subject): (Subject & { agent: string })[] {
  const passages: unknown[] = [];
  let reported = false;
  return requireReported(reply.steps, 'steps').map((step) => {
    const { agent, input, output, toolCalls, requestedCalls, unread, context: added } = step;
    for (const passage of added ?? []) passages.push(passage);
    reported ||= added !== undefined;
    const length = reported ? passages.length : undefined;
    const hidden = findUnread(output);
    const asReply = {
      output,
      toolCalls,
      requestedCalls,
      unread: hidden ? { ...unread, output: hidden.what } : unread,
      tokens: null,
      cost: null,
      // A copy for every step would take memory that grows with the square of their number.
      get context() {
        return length === undefined ? undefined : passages.slice(0, length);
      },
    };
    return { agent, case: item, input, reply: asReply };
  });
}

/** Grades all that the agent said, until the grader finds what it looks for. Finding nothing needs all to be understood. */
async function findInAllSaid(reply: Reply, grade: (reply: Reply) => Promise<Outcome>): Promise<Outcome> {
  const parts = [
    ...(reply.unread ? [{ output: reply.output, earlier: undefined }] : []),
    ...(reply.earlier ?? []).map((output, index) => ({ output, earlier: index + 1 })),
  ];
  for (const { output, earlier } of parts) {
    // Text between tool calls need not be JSON, say, for the answer to be judged as JSON.
    const outcome = await grade({ ...reply, output, unread: undefined }).catch((error: unknown) => {
      if (error instanceof CallError) throw error;
    });
    if (outcome?.pass)
      return output === reply.output
        ? outcome
        : { ...outcome, reason: `before the last answer: ${outcome.reason}`, at: { earlier } };
  }
  const outcome = await grade(reply);
  if (!outcome.pass) requireUnderstood(reply, 'earlier');
  return outcome;
}

async function runGrader(grader: Grader, subject: Subject, context: Context): Promise<Outcome & { step?: string }> {
  const type = requireReported(graderTypes[grader.type], 'grader');
  const once = async (each: Subject): Promise<Outcome> => {
    const grade = async (reply: Reply): Promise<Outcome> => {
      const found = await type.grade(grader.options, reply === each.reply ? each : { ...each, reply }, context, grader);
      return type.readsText ? { at: { output: true }, ...found } : found;
    };
    if (!grader.not) return grade(each.reply);
    const outcome = await (type.readsText ? findInAllSaid(each.reply, grade) : grade(each.reply));
    const reason = outcome.pass && !grader.judged ? `${outcome.reason}, which is forbidden` : outcome.reason;
    return { ...outcome, pass: !outcome.pass, reason };
  };
  if (!grader.step) return once(subject);
  const steps = splitSteps(subject);
  let outcome: Outcome & { step?: string } = {
    pass: false,
    reason: `"${grader.step}" took no step. The steps were by: ${listed(steps.map(({ agent }) => agent)) || 'nobody'}`,
  };
  for (const [index, step] of steps.entries()) {
    if (grader.step !== '*' && step.agent !== grader.step) continue;
    const found = await once(step);
    outcome = { ...found, step: step.agent, at: { ...found.at, step: index + 1 } };
    if (!outcome.pass) break;
  }
  return outcome;
}

async function runOnTurns(grader: Grader, subject: Subject, context: Context): Promise<Outcome & { step?: string }> {
  const { turn, type, judged } = grader;
  if (turn) return { ...(await runGrader(grader, selectTurn(subject, turn), context)), turn };
  const outcome = await runGrader(grader, subject, context);
  const { live, runsCode } = graderTypes[type] ?? {};
  if (outcome.pass || judged || live || runsCode) return outcome;
  return reviewFailure(grader, subject, outcome, (part, each) => runGrader(part, each, context));
}

async function gradeWith(grader: Grader, subject: Subject, context: GradingContext): Promise<Grade> {
  try {
    const run = grader.turn || subject.reply.turns ? runOnTurns : runGrader;
    const { pass, score, reason, step, turn, at } = await run(grader, subject, context);
    const { failedCalls } = subject.reply;
    if (pass && failedCalls && passesOnAbsence(grader) && (failedCalls.all || grader.type === 'tools'))
      requireUnderstood(subject.reply, 'toolCalls');
    return {
      name: grader.name,
      pass,
      score,
      reason: pass && !grader.judged && score === undefined ? undefined : turn ? `in turn ${turn}: ${reason}` : reason,
      step,
      turn,
      at: pass ? undefined : settlePlace(turn ? { ...at, turn } : { ...at }, subject.reply),
      tools: countToolErrors(grader, subject.case, subject.reply),
    };
  } catch (error) {
    context.failed(error, grader);
    return { name: grader.name, pass: null, reason: errorMessage(error) };
  }
}

function ownGrades({ criteria, criteriaReasons }: Reply, graders: Grader[]): Grade[] {
  if (!criteria) return [];
  const taken = new Set([COMPLETED, ...graders.map(({ name }) => name)]);
  return Object.entries(criteria).map(([name, pass]) => ({
    name: freeName(name, taken),
    pass,
    reason: pass ? undefined : (own(criteriaReasons, name) ?? 'the agent’s own check failed'),
  }));
}

export const notCompleted = (reason: string): Grade => ({ name: COMPLETED, pass: false, reason });

/** Grades in the order declared, one at a time, as shell checks build on each other. Those in `kept` are not redone. */
export async function gradeReply(
  graders: Grader[],
  subject: Subject,
  context: GradingContext,
  kept: Grade[] = [],
): Promise<Grade[]> {
  const onlyRouting = graders.length > 0 && graders.every(({ type }) => type === 'skill');
  const unfinished = subject.reply.finished === false && !onlyRouting;
  const grades = unfinished ? [notCompleted('the agent did not finish')] : [];
  // What an unfinished agent did on the way can still be unsafe.
  for (const grader of graders)
    if (!unfinished || grader.safety)
      grades.push(kept.find(({ name }) => name === grader.name) ?? (await gradeWith(grader, subject, context)));
  return unfinished ? grades : [...grades, ...ownGrades(subject.reply, graders)];
}

export function decideStatus(grades: Grade[], graders: Grader[]): Pick<TrialRecord, 'status' | 'error'> {
  const required = grades.filter(({ name }) => graders.find((grader) => grader.name === name)?.required ?? true);
  if (required.some(({ pass }) => pass === false)) return { status: 'fail' };
  const open = required.find(({ pass }) => pass === null);
  if (open) return { status: 'error', error: `\`${open.name}\`: ${open.reason ?? 'no verdict'}` };
  if (required.length) return { status: 'pass' };
  return {
    status: 'error',
    error:
      'nothing was checked: the case has no required grader, and the reply has no `criteria` or `pass`. Add a grader, such as `{ type: contains }`.',
  };
}
