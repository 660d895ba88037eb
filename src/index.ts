import type { CaseView } from './schema/case.js';
import type { AgentReply, AgentRequest, Reply } from './schema/reply.js';
import type { TraceGrades } from './schema/trial.js';

export type { StoredBaseline as Baseline } from './schema/baseline.js';
export type { Step, ToolCall, Turn } from './schema/reply.js';
export type { CaseResult, Finding, Results, Summary, Verdict } from './schema/results.js';
export type { Grade, TrialResult } from './schema/trial.js';
export type { AgentReply, AgentRequest, CaseView, Reply, TraceGrades };

/** What a `module` agent exports. Besides a reply, it may return a stream, or a framework's or an SDK's own result. */
export type Agent<Result = AgentReply> = (request: AgentRequest) => Result | Promise<Result>;

export type GraderResult = boolean | { pass: boolean; score?: number; reason?: string; turn?: number };

/** What a `custom` grader's module exports. */
export type Grader = (subject: { case: CaseView; reply: Reply }) => GraderResult | Promise<GraderResult>;

export interface LiveGrader {
  /** Grades one reply, with the `input` that it answered, as `agent-evals grade` would. */
  grade: (trace: Exclude<AgentReply, string> & { id?: string; input?: unknown }) => Promise<TraceGrades>;
  /** Stops the processes in which custom graders run. */
  close: () => void;
}

/**
 * Loads a suite's graders for use inside a running agent. `sample` is the share of traces that judges see.
 * The suite's budget holds for the life of the grader: once it is spent, only code graders run.
 */
export async function loadGrader(suite: string, options: { sample?: number } = {}): Promise<LiveGrader> {
  const [{ openSuite }, { TraceGrader }, { plainTrace }] = await Promise.all([
    import('./pipeline/open-suite.js'),
    import('./traces/trace-grader.js'),
    import('./traces/read-traces.js'),
  ]);
  const grader = new TraceGrader(openSuite(suite), new AbortController().signal, options.sample);
  const close = () => {
    grader.session.close();
  };
  await grader.check().catch((error: unknown) => {
    close();
    throw error;
  });
  return { grade: async (trace) => grader.grade(plainTrace(trace)), close };
}
