import type { Answered, OpenAgent } from '../agents/open-agent.js';
import { decideStatus, notCompleted } from '../graders/grade-reply.js';
import { banOnly } from '../graders/prohibitions.js';
import { graderTypes } from '../graders/types.js';
import { CallError, errorMessage, type Spend } from '../io/errors.js';
import type { Case } from '../schema/case.js';
import type { ToolCall } from '../schema/reply.js';
import type { Suite } from '../schema/suite.js';
import { type Grade, totalSpend, type TrialRecord } from '../schema/trial.js';
import { askAgent } from './ask-agent.js';
import { TurnError } from './conversation.js';
import { gradeTrial } from './grade-trial.js';
import type { TrialContext } from './session.js';
import { withWorkspace, type Workspace } from './workspace.js';

/** A trial without the fields that identify it. */
export type TrialOutcome = Omit<TrialRecord, 'schemaVersion' | 'id' | 'trial' | 'planned'>;

export const sumOverhead = ({ overhead }: TrialContext): Spend | undefined =>
  overhead.length ? totalSpend(overhead) : undefined;

/** Only a grader that bans something can be failed by part of a conversation. */
async function findViolations(suite: Suite, item: Case, soFar: Answered, context: TrialContext): Promise<Grade[]> {
  const graders = item.graders.filter((grader) => grader.safety && !graderTypes[grader.type]?.live).flatMap(banOnly);
  const grades = await gradeTrial(suite, item, soFar, context, { graders });
  return grades.filter(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name));
}

/** A later try that went well does not undo what an earlier one did, and must not stand for the trial in the cache. */
async function addViolations(
  suite: Suite,
  item: Case,
  outcome: TrialOutcome,
  context: TrialContext,
): Promise<TrialOutcome> {
  for (const soFar of context.partial) {
    const violations = await findViolations(suite, item, soFar, context);
    if (!violations.length) continue;
    context.calls?.discard();
    const others = outcome.grades.filter(({ name }) => !violations.some((grade) => grade.name === name));
    return {
      ...outcome,
      status: 'fail',
      error: undefined,
      grades: [...others, ...violations],
      reply: soFar.reply,
      overhead: sumOverhead(context),
    };
  }
  return { ...outcome, reply: outcome.reply ?? context.partial.at(-1)?.reply };
}

/** A trial whose agent gave no whole reply fails if that was the agent's fault, and is otherwise an error. */
async function explainFailure(
  suite: Suite,
  item: Case,
  error: CallError,
  context: TrialContext,
): Promise<Omit<TrialOutcome, 'seconds'>> {
  if (error.fault === 'fatal') context.stop(error.message);
  // A crash during a cancel is most likely caused by it.
  if (error.fault === 'crash') context.signal.throwIfAborted();
  const soFar = error instanceof TurnError ? error.soFar : undefined;
  const violations = soFar ? await findViolations(suite, item, soFar, context) : [];
  const grades = [...(error.fault === 'crash' ? [notCompleted(error.message)] : []), ...violations];
  return {
    ...(grades.length ? { status: 'fail' } : { status: 'error', error: error.message }),
    grades,
    reply: soFar?.reply,
    tokens: null,
    cost: null,
    overhead: sumOverhead(context),
    log: error.details.log,
  };
}

/** One trial: a workspace, the agent's reply, and its grades. Rejects only if the run is cancelled before there is a reply. */
export async function runTrial(
  suite: Suite,
  agent: OpenAgent,
  item: Case,
  trial: number,
  context: TrialContext,
): Promise<TrialOutcome> {
  const outcome = await askAndGrade(suite, agent, item, trial, context);
  return context.partial.length ? addViolations(suite, item, outcome, context) : outcome;
}

async function askAndGrade(
  suite: Suite,
  agent: OpenAgent,
  item: Case,
  trial: number,
  context: TrialContext,
): Promise<TrialOutcome> {
  const began = performance.now();
  const deadline = { seconds: item.timeout ?? suite.settings.timeout, signal: context.signal };
  const ask = (workspace: Workspace | undefined, replay?: ToolCall[]) =>
    askAgent(agent, item, { trial, seconds: deadline.seconds, workspace, replay }, context);
  const rerun = async (replay: ToolCall[]) => {
    const { reply } = await withWorkspace(item, suite, deadline, (fresh) => ask(fresh, replay));
    context.overhead.push(reply);
    return reply;
  };
  try {
    return await withWorkspace(item, suite, deadline, async (workspace) => {
      const { reply, seconds, log, listCost, cacheable } = await ask(workspace);
      const { tokens, cost, model } = reply;
      const outcome = (
        grades: Grade[],
        { status, error }: Pick<TrialOutcome, 'status' | 'error'>,
        diff?: string,
      ): TrialOutcome => ({
        status,
        error,
        grades,
        tokens,
        cost,
        listCost,
        cacheable,
        overhead: sumOverhead(context),
        seconds,
        model,
        reply,
        diff,
        log,
      });
      let diff: string | undefined;
      try {
        diff = workspace && (await workspace.diff());
      } catch (error) {
        return outcome([], { status: 'error', error: `the agent’s changes could not be read: ${errorMessage(error)}` });
      }
      const grades = await gradeTrial(suite, item, { reply, seconds, diff }, context, {
        cwd: workspace?.folder,
        rerun,
      });
      return outcome(grades, decideStatus(grades, item.graders), diff);
    });
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    const seconds = (performance.now() - began) / 1000;
    return { ...(await explainFailure(suite, item, error, context)), seconds };
  }
}
