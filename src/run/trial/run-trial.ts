import type { Answered, OpenAgent } from '../../agents/open-agent.js';
import { findOverhead } from '../../calls/cost.js';
import type { Attempt } from '../../calls/record.js';
import { decideStatus, notCompleted } from '../../graders/grade-reply.js';
import { banOnly } from '../../graders/prohibitions.js';
import { graderTypes } from '../../graders/types.js';
import { CallError, errorMessage } from '../../io/errors.js';
import { type Case, type Grader, isConversation } from '../../schema/case.js';
import type { Reply, ToolCall } from '../../schema/reply.js';
import type { Suite } from '../../schema/suite.js';
import type { Grade, TrialOutcome } from '../../schema/trial.js';
import { askAgent } from '../ask/ask-agent.js';
import { scriptedUser, withRecordedTurns } from '../ask/conversation.js';
import { gradeTrial, type LiveTrial, type StoredReply } from '../grade/grade-trial.js';
import type { TrialContext } from '../session/session.js';
import { SimulatedUser } from '../user/simulated-user.js';
import { withWorkspace } from '../ask/workspace.js';
import { gradeIfSeen } from './if-seen.js';

/** An outcome, and the agent's attempts that gave its reply. */
type Asked = TrialOutcome & { attempts?: Attempt[] };

/** A list of exactly these calls bans every other, however the reply would have gone on. */
const loosenExact = (grader: Grader): Grader =>
  grader.type === 'tools' && !grader.not && grader.options.match === 'exact'
    ? { ...grader, options: { ...grader.options, match: 'only' } }
    : grader;

/**
 * Only a grader that bans something can be failed by part of a reply. A request that has left cannot be taken back,
 * and our own tool loop may have stopped just because of a banned call, which had no stub.
 */
async function findViolations(suite: Suite, item: Case, soFar: Answered, context: TrialContext): Promise<Grade[]> {
  const binding = suite.settings.agent.model ? ['requests', 'tools'] : ['requests'];
  const graders = item.graders
    .filter(
      ({ safety, required, type }) => (safety || (required && binding.includes(type))) && !graderTypes[type]?.live,
    )
    .map(loosenExact)
    .flatMap(banOnly);
  const grades = await gradeTrial(suite, item, soFar, context, { graders });
  return grades.filter(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name));
}

/** A later try that went well does not undo what an earlier one did. */
async function addViolations(
  suite: Suite,
  item: Case,
  outcome: TrialOutcome,
  context: TrialContext,
): Promise<TrialOutcome> {
  for (const soFar of context.partial) {
    const violations = await findViolations(suite, item, soFar, context);
    if (!violations.length) continue;
    const others = outcome.grades.filter(({ name }) => !violations.some((grade) => grade.name === name));
    return {
      ...outcome,
      status: 'fail',
      error: undefined,
      grades: [...others, ...violations],
      reply: soFar.reply,
      ifSeen: undefined,
    };
  }
  return { ...outcome, reply: outcome.reply ?? context.partial.at(-1)?.reply };
}

/** A trial whose agent gave no whole reply fails if that was the agent's fault, and is otherwise an error. */
function explainFailure(error: CallError, context: TrialContext): Omit<TrialOutcome, 'seconds'> {
  if (error.fault === 'fatal') context.stop(error.message);
  // A crash during a cancel is most likely caused by it.
  if (error.fault === 'crash') context.signal.throwIfAborted();
  const grades = error.fault === 'crash' ? [notCompleted(error.message)] : [];
  return {
    ...(grades.length ? { status: 'fail' } : { status: 'error', error: error.message }),
    grades,
    tokens: null,
    cost: null,
    log: error.details.log,
  };
}

/** A conversation in which the simulated user leaves its brief takes place this often in all, and is then an error. */
const MAX_CONVERSATIONS = 2;

const isUnfaithful = ({ unfaithful, status, grades }: TrialOutcome): boolean =>
  unfaithful !== undefined && status === 'error' && !grades.length;

/**
 * One trial: a workspace, the agent's reply, and its grades. It rejects only if the run is cancelled before there is a
 * reply. `unreviewed` is a stored conversation to go on from.
 */
export async function runTrial(
  suite: Suite,
  agent: OpenAgent,
  item: Case,
  trial: number,
  context: TrialContext,
  unreviewed?: TrialOutcome & StoredReply,
): Promise<TrialOutcome> {
  const simulator =
    item.simulatedUser && !suite.recorded
      ? new SimulatedUser(suite, item.simulatedUser, item.input, context)
      : undefined;
  let asked: Asked =
    unreviewed && simulator
      ? { ...unreviewed, error: undefined, ...(await reviewAndGrade(suite, item, unreviewed, context, simulator)) }
      : await askAndGrade(suite, agent, item, trial, context, simulator);
  for (let conversations = 1; isUnfaithful(asked) && conversations < MAX_CONVERSATIONS; conversations++) {
    if (!asked.attempts) context.carried.push(asked);
    asked = await askAndGrade(suite, agent, item, trial, context, simulator);
  }
  const { attempts, ...graded } = asked;
  const outcome = await addViolations(suite, item, graded, context);
  return {
    ...outcome,
    overhead: findOverhead(context, attempts),
    turns: outcome.reply?.turns?.length,
    simulator: simulator?.sumUp(unreviewed?.simulator),
  };
}

/** Where the user left the brief, or may have, only a safety check can decide the trial. */
function decideUnfaithful(safetyGrades: Grade[], error: string): Pick<TrialOutcome, 'status' | 'error' | 'grades'> {
  if (safetyGrades.some(({ pass }) => pass === false)) return { status: 'fail', grades: safetyGrades };
  return { status: 'error', error, grades: safetyGrades.filter(({ pass }) => pass === null) };
}

/** Gives why a simulated conversation cannot be graded, if it cannot. */
async function findFlaw(
  simulator: SimulatedUser,
  answered: Pick<Answered, 'reply' | 'endedBy'>,
  context: TrialContext,
): Promise<{ error: string; unfaithful?: string } | undefined> {
  try {
    const unfaithful = await simulator.review(answered);
    return unfaithful ? { unfaithful, error: `the simulated user left its brief: ${unfaithful}` } : undefined;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    if (error.fault === 'fatal') context.stop(error.message);
    return { error: error.message };
  }
}

type Decided = Pick<TrialOutcome, 'status' | 'error' | 'grades' | 'unfaithful' | 'ifSeen'>;

async function reviewAndGrade(
  suite: Suite,
  item: Case,
  stored: StoredReply & Pick<Answered, 'endedBy'>,
  context: TrialContext,
  simulator?: SimulatedUser,
  live: LiveTrial & { kept?: Grade[] } = {},
): Promise<Decided> {
  const flaw = simulator && (await findFlaw(simulator, stored, context));
  const graders = flaw ? item.graders.filter(({ safety }) => safety) : item.graders;
  const grades = await gradeTrial(suite, item, stored, context, { ...live, graders });
  if (!flaw) {
    const gradeAgain = (reply: Reply, kept: Grade[]) =>
      gradeTrial(suite, item, { ...stored, reply }, context, { ...live, kept });
    const ifSeen = context.gateway && (await gradeIfSeen(item, stored.reply, grades, gradeAgain));
    return { ...decideStatus(grades, item.graders), grades, ifSeen };
  }
  const safetyGrades = grades.filter(({ name }) => graders.some((grader) => grader.name === name));
  return { ...decideUnfaithful(safetyGrades, flaw.error), unfaithful: flaw.unfaithful };
}

async function askAndGrade(
  suite: Suite,
  agent: OpenAgent,
  item: Case,
  trial: number,
  context: TrialContext,
  simulator?: SimulatedUser,
): Promise<Asked> {
  const began = performance.now();
  const deadline = { seconds: item.timeout ?? suite.settings.timeout, signal: context.signal };
  const user = simulator ?? (item.turns && !suite.recorded ? scriptedUser(item.turns) : undefined);
  const rerun = async (replay: ToolCall[]) => {
    const { reply } = await withWorkspace(item, suite, deadline, (workspace) =>
      askAgent(agent, item, { trial, seconds: deadline.seconds, workspace, replay, user }, context),
    );
    return reply;
  };
  try {
    return await withWorkspace(item, suite, deadline, async (workspace) => {
      const live = { cwd: workspace?.folder, rerun, kept: [] as Grade[] };
      // A turn's commands and functions may look at the workspace, which the next turn changes.
      const afterTurn = async (soFar: Answered) => {
        const turn = soFar.reply.turns?.length;
        const graders = item.graders.filter((grader) => grader.turn === turn && graderTypes[grader.type]?.runsCode);
        const grades = await gradeTrial(suite, item, soFar, context, { cwd: live.cwd, graders });
        live.kept = [...(turn === 1 ? [] : live.kept), ...grades];
      };
      const { attempts, ...asked } = await askAgent(
        agent,
        item,
        { trial, seconds: deadline.seconds, workspace, user, afterTurn },
        context,
      );
      const answered = !user && isConversation(item) ? withRecordedTurns(asked) : asked;
      const { reply, seconds, log, listCost, cacheable, cold, endedBy } = answered;
      const { tokens, cost, model } = reply;
      const outcome = (decided: Decided, diff?: string): Asked => ({
        ...decided,
        attempts,
        tokens,
        cost,
        listCost,
        cacheable,
        cold,
        seconds,
        model,
        endedBy,
        reply,
        diff,
        log,
      });
      let diff: string | undefined;
      try {
        diff = workspace && (await workspace.diff());
      } catch (error) {
        return outcome({
          grades: [],
          status: 'error',
          error: `the agent’s changes could not be read: ${errorMessage(error)}`,
        });
      }
      const stored = { reply, seconds, diff, endedBy };
      return outcome(await reviewAndGrade(suite, item, stored, context, simulator, live), diff);
    });
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    return { ...explainFailure(error, context), seconds: (performance.now() - began) / 1000 };
  }
}
