import { agentFolder } from '../../agents/open-agent.js';
import { toChat } from '../../formats/messages/turns.js';
import { gradeReply, type GradingContext } from '../../graders/grade-reply.js';
import type { Context, Subject } from '../../graders/grader.js';
import { requireJudge } from '../../graders/judging.js';
import { requireEmbedder } from '../../graders/similar.js';
import { CallError } from '../../io/errors.js';
import type { Case, Grader } from '../../schema/case.js';
import type { Suite } from '../../schema/suite.js';
import type { Grade } from '../../schema/trial.js';
import { askEmbedder, askQuestion } from '../ask/ask-question.js';
import type { TrialContext } from '../session/session.js';

// Grading is a stage of its own. It needs only what the journal stores, except for the graders that are marked `live`.

/** What exists only while the trial's workspace and agent do. */
export type LiveTrial = Partial<Pick<Context, 'cwd' | 'rerun'>>;

/** All that graders see of a trial. */
export type StoredReply = Pick<Subject, 'reply' | 'seconds'> & { diff?: string; input?: unknown };

function createGradingContext(
  suite: Suite,
  item: Case,
  diff: string | undefined,
  context: TrialContext,
  live: LiveTrial,
): GradingContext {
  const { signal, workers, stop } = context;
  return {
    cwd: live.cwd ?? agentFolder(suite),
    suiteFolder: suite.folder,
    diff,
    seconds: item.timeout ?? suite.settings.timeout,
    signal,
    workers,
    judge: async (question, choice) => askQuestion('judge', question, requireJudge(suite, choice), suite, context),
    embed: async (texts) => askEmbedder(texts, requireEmbedder(suite), suite, context),
    rerun: live.rerun ?? (() => Promise.reject(new Error('there is no agent to run again.'))),
    failed(error, { name }) {
      if (error instanceof CallError && error.fault === 'fatal') stop(`\`${name}\`: ${error.message}`);
    },
  };
}

/** Grades a reply with `graders`. A verdict in `kept` stands, and its grader is not asked again. */
export function gradeTrial(
  suite: Suite,
  item: Case,
  { reply, seconds, diff, input = (reply.turns && toChat(reply.turns)) ?? item.input ?? reply.messages }: StoredReply,
  context: TrialContext,
  { graders = item.graders, kept, ...live }: LiveTrial & { graders?: Grader[]; kept?: Grade[] } = {},
): Promise<Grade[]> {
  const subject = { case: item, input, reply, seconds };
  return gradeReply(graders, subject, createGradingContext(suite, item, diff, context, live), kept);
}
