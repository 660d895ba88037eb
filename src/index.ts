import type * as z from 'zod';
import type { caseSchema, CaseView } from './schema/case.js';
import type { Place } from './schema/place.js';
import type { AgentReply, AgentRequest, Reply } from './schema/reply.js';
import type { Results } from './schema/results.js';
import type { agentSchema, CacheMode, caseFileSchema, suiteSchema } from './schema/suite.js';
import type { thresholdsSchema } from './schema/thresholds.js';
import type { TraceGrades, TrialResult } from './schema/trial.js';

export type { StoredBaseline as Baseline } from './schema/baseline.js';
export type { VariantComparison as Comparison } from './schema/comparison.js';
export type { Step, ToolCall, Turn } from './schema/reply.js';
export type { CaseResult, Finding, Results, Summary, Verdict } from './schema/results.js';
export type { Grade, TrialResult } from './schema/trial.js';
export type { AgentReply, AgentRequest, CaseView, Reply, TraceGrades };

/** What a `module` agent exports. Besides a reply, it may return a stream, or a framework's or an SDK's own result. */
export type Agent<Result = AgentReply> = (request: AgentRequest) => Result | Promise<Result>;

export type GraderResult = boolean | { pass: boolean; score?: number; reason?: string; turn?: number; at?: Place };

/** What a `custom` grader's module exports. */
export type Grader = (subject: { case: CaseView; reply: Reply }) => GraderResult | Promise<GraderResult>;

type GraderSettings = Grader | ({ type: string; module?: string | Grader } & Record<string, unknown>);

type CaseSettings = Omit<z.input<typeof caseSchema>, 'graders' | 'turns'> & {
  graders?: GraderSettings[];
  turns?: (string | { input: string; graders?: GraderSettings[] })[];
};

type AgentSettings =
  Agent<unknown> | (Omit<z.input<typeof agentSchema>, 'module'> & { module?: string | Agent<unknown> });

type CaseSource = string | z.input<typeof caseFileSchema> | CaseSettings;

/** What an evals.yml holds. The agent and custom graders may be functions, and paths start at the working directory. */
export type SuiteObject = Omit<z.input<typeof suiteSchema>, 'agent' | 'cases' | 'graders' | 'variants'> & {
  agent: AgentSettings;
  cases?: CaseSource | CaseSource[];
  graders?: GraderSettings[];
  variants?: Record<string, { env?: Record<string, string>; agent?: Agent<unknown> | Record<string, unknown> }>;
};

/** The flags of `agent-evals run`. */
export interface EvaluateOptions {
  subset?: string;
  category?: string | string[];
  case?: string | string[];
  variant?: string;
  trials?: number;
  concurrency?: number;
  tokenBudget?: number;
  costBudget?: number;
  /** A file, or what it would hold. */
  thresholds?: string | z.input<typeof thresholdsSchema>;
  baseline?: string;
  /** Without it, no file is written. */
  out?: string;
  resume?: boolean | string | string[];
  shard?: `${number}/${number}`;
  cache?: CacheMode;
  cacheDir?: string;
  revealHoldout?: boolean;
  asControl?: boolean;
  control?: string;
  /** Aborting it ends the run with the verdict `error`, and with the trials that had finished. */
  signal?: AbortSignal;
  onTrial?: (trial: TrialResult & { id: string }) => void;
}

/** Runs a suite as `agent-evals run` does. It rejects on bad configuration; any other ending is in the `verdict`. */
export async function evaluate(suite: string | SuiteObject, options: EvaluateOptions = {}): Promise<Results> {
  return (await import('./pipeline/commands/evaluate.js')).evaluateSuite(suite, options);
}

export interface LiveGrader {
  /** Grades one reply, with the `input` that it answered, as `agent-evals grade` would. */
  grade: (
    trace: Exclude<AgentReply, string> & { id?: string; input?: unknown; feedback?: number; escalated?: boolean },
  ) => Promise<TraceGrades>;
  /** Stops the processes in which custom graders run. */
  close: () => void;
}

/**
 * Loads a suite's graders for use inside a running agent. `sample` is the share of traces that judges see.
 * The suite's budget holds for the life of the grader: once it is spent, only code graders run.
 */
export async function loadGrader(suite: string, options: { sample?: number } = {}): Promise<LiveGrader> {
  const [{ openSuite }, { TraceGrader }, { plainTrace }] = await Promise.all([
    import('./pipeline/plan/open-suite.js'),
    import('./traces/trace-grader.js'),
    import('./traces/plain-trace.js'),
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
