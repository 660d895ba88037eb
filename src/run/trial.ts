import { randomUUID } from 'node:crypto';
import type { Answered, OpenAgent } from '../agents/open-agent.js';
import { gradeReply, gradeWith, notCompleted, statusOf } from '../graders/grade-reply.js';
import { banOnly } from '../graders/prohibitions.js';
import { graderTypes } from '../graders/types.js';
import { withScratch } from '../process/scratch.js';
import type { Case } from '../records/case.js';
import { CallError, messageOf, type Spend } from '../records/errors.js';
import type { Reply, ToolCall } from '../records/reply.js';
import type { Suite } from '../records/suite.js';
import { type Grade, totalSpend, type WholeTrial } from '../records/trial.js';
import { converse, type Turn, TurnError } from './conversation.js';
import type { Grading } from './grading.js';
import { needsWorkspace, Workspace } from './workspace.js';

export interface Bench {
  suite: Suite;
  agent: OpenAgent;
  grading: Grading;
}

/** A trial, less what says which one it is. */
export type Finished = Omit<WholeTrial, 'schemaVersion' | 'id' | 'trial' | 'planned'>;

const overheadOf = (spent: Spend[]): Spend | undefined => (spent.length ? totalSpend(spent) : undefined);

/** One attempt at one case: its workspace, its calls and its grades. */
class Attempt {
  /** What was paid for besides the graded reply. */
  private readonly spent: Spend[] = [];
  private readonly seconds: number;

  constructor(
    private readonly item: Case,
    private readonly trial: number,
    private readonly bench: Bench,
  ) {
    this.seconds = item.timeout ?? bench.suite.settings.timeout;
  }

  async run(): Promise<Finished> {
    const began = performance.now();
    try {
      return await this.inWorkspace(async (workspace) => this.grade(await this.answer(workspace), workspace));
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      if (error.fault === 'fatal') this.bench.grading.stop(error.message);
      const { signal } = this.bench.grading;
      // A crash during a cancel is most likely caused by it.
      if (error.fault === 'crash') signal.throwIfAborted();
      const violations = error instanceof TurnError ? await this.safetyViolations(error.soFar) : [];
      const grades = [...(error.fault === 'crash' ? [notCompleted(error.message)] : []), ...violations];
      return {
        ...(grades.length ? { status: 'fail' } : { status: 'error', error: error.message }),
        grades,
        reply: error instanceof TurnError ? error.soFar.reply : undefined,
        tokens: null,
        cost: null,
        overhead: overheadOf(this.spent),
        seconds: (performance.now() - began) / 1000,
        log: error.details.log,
      };
    }
  }

  /** Only a grader that bans something can be failed by part of a conversation. */
  private async safetyViolations({ reply, seconds }: Answered): Promise<Grade[]> {
    const { item } = this;
    const graders = item.graders.filter((grader) => grader.safety && !graderTypes[grader.type]?.live).flatMap(banOnly);
    const subject = { case: item, input: reply.messages, reply, seconds };
    const grades = await gradeReply(graders, subject, this.bench.grading.context(this.spent));
    return grades.filter(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name));
  }

  private inWorkspace<T>(use: (workspace?: Workspace) => Promise<T>): Promise<T> {
    const { suite, grading } = this.bench;
    if (!needsWorkspace(this.item, suite)) return use();
    return withScratch(async (scratch) => {
      const workspace = new Workspace(scratch, this.item, suite, { seconds: this.seconds, signal: grading.signal });
      await workspace.lay();
      return use(workspace);
    });
  }

  private async answer(workspace: Workspace | undefined, replay?: ToolCall[]): Promise<Answered> {
    const { agent, grading } = this.bench;
    const { id, category, environment = null } = this.item;
    const turns: Reply[] = [];
    let conversation = '';
    const ask = ({ number, input, seconds, before }: Turn) =>
      grading.caller.call(async (tries) => {
        if (number === 1) conversation = randomUUID();
        if (tries && number === 1) await workspace?.lay();
        const request = {
          id,
          category,
          input: input ?? null,
          environment,
          trial: this.trial,
          workspace: workspace?.folder ?? null,
          replay,
        };
        try {
          const answered = await agent.ask(request, { seconds, signal: grading.signal, conversation }, before);
          turns.push(answered.reply);
          grading.budget.add(answered.reply);
          grading.budget.expect(answered.reply);
          return answered;
        } catch (error) {
          const spent = error instanceof CallError ? error.details.spent : undefined;
          if (spent) this.spent.push(spent);
          grading.budget.add(spent);
          throw error;
        }
      });
    try {
      return await converse(this.item, this.seconds, ask);
    } catch (error) {
      this.spent.push(...turns);
      throw error;
    }
  }

  private async grade({ reply, seconds, log }: Answered, workspace: Workspace | undefined): Promise<Finished> {
    const { item, spent } = this;
    const { tokens, cost, model } = reply;
    const finished = (
      { status, error }: Pick<Finished, 'status' | 'error'>,
      grades: Grade[],
      diff?: string,
    ): Finished => ({
      status,
      error,
      grades,
      tokens,
      cost,
      overhead: overheadOf(spent),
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
      return finished({ status: 'error', error: `the agent’s changes could not be read: ${messageOf(error)}` }, []);
    }
    const rerun = async (replay: ToolCall[]) => {
      const again = await this.inWorkspace((fresh) => this.answer(fresh, replay));
      spent.push(again.reply);
      return again.reply;
    };
    const context = this.bench.grading.context(spent, { cwd: workspace?.folder, diff, seconds: this.seconds, rerun });
    const grades = await gradeReply(
      item.graders,
      { case: item, input: item.input ?? reply.messages, reply, seconds },
      context,
    );
    return finished(statusOf(grades, item.graders), grades, diff);
  }
}

/** Rejects only when the run is stopped before the agent has answered. */
export const runTrial = (item: Case, trial: number, bench: Bench): Promise<Finished> =>
  new Attempt(item, trial, bench).run();

/** Whether a stored trial lacks a judge's verdict, and nothing that would need the agent. */
export function awaitsJudge({ grades, reply }: Pick<WholeTrial, 'grades' | 'reply'>, { graders }: Case): boolean {
  const open = grades.filter(({ pass }) => pass === null);
  return (
    reply !== undefined &&
    open.length > 0 &&
    open.every(({ name }) => graders.some((grader) => grader.name === name && grader.judged))
  );
}

/** Asks the judges that gave no verdict again, about the stored reply. */
export async function judgeAgain(item: Case, stored: WholeTrial, { grading }: Bench): Promise<Finished> {
  const { reply, diff, seconds } = stored;
  const spent = stored.overhead ? [stored.overhead] : [];
  const grades = [];
  for (const grade of stored.grades) {
    const grader = grade.pass === null && item.graders.find(({ name }) => name === grade.name);
    grades.push(
      grader && reply
        ? await gradeWith(
            grader,
            { case: item, input: item.input ?? reply.messages, reply, seconds },
            grading.context(spent, { diff }),
          )
        : grade,
    );
  }
  return { ...stored, error: undefined, ...statusOf(grades, item.graders), grades, overhead: overheadOf(spent) };
}
