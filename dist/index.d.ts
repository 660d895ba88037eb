/** Loads a suite's graders for use inside a running agent. `sample` is the share of traces that judges see. The suite's budget holds for the life of the grader: once it is spent, only code graders run. */
export function loadGrader(
  suite: string,
  options?: {
    sample?: undefined | number;
  },
): Promise<LiveGrader>;

export type Baseline = {
  schemaVersion: 1;
  suite: string;
  passRate: number;
  recordedAt: string;
  commit: null | string;
  dataset: {
    version: null | string;
    sha256: string;
  };
  revisions: {
    agent: string;
    model: null | string;
    judge: null | string;
    graders: string;
    harness: string;
  };
  cases: {
    id: string;
    passed: number;
    trials: number;
    category: string;
    graders: Record<string, string>;
    hash: string;
    failed?: undefined | Record<string, number[]>;
    ungraded?: undefined | Record<string, number[]>;
    bank?: undefined | 'regression' | 'dev' | 'holdout' | 'challenge';
    quick?: undefined | boolean;
    critical?: undefined | boolean;
    tools?: undefined | string[];
    tokens?: undefined | [number, number];
    cost?: undefined | [number, number];
    seconds?: undefined | [number, number];
    overhead?:
      | undefined
      | {
          tokens: null | number;
          cost: null | number;
        };
    optional?: undefined | string[];
    safety?: undefined | string[];
  }[];
};

export type Step = {
  agent: string;
  input?: unknown;
  output?: unknown;
  context?: undefined | unknown[];
  toolCalls?: undefined | ToolCall[];
};

export type ToolCall = {
  name: string;
  /** For a tool that is built into OpenAI's Responses API, the type of its item, such as `web_search_call`. */
  item?: undefined | string;
  args?: unknown;
  result?: unknown;
  error?: unknown;
};

export type CaseResult = {
  id: string;
  category: string;
  change: 'broke' | 'suspect' | 'flaky' | 'fixed' | 'same' | 'new' | 'edited';
  bank: 'regression' | 'dev' | 'holdout' | 'challenge';
  hash: string;
  graders: {
    name: string;
    /** A hash of the definition. Graders are matched with the baseline's by this, never by name. */
    key: string;
    required: boolean;
    safety: boolean;
  }[];
  trials: TrialResult[];
  quick?: undefined | boolean;
  critical?: undefined | boolean;
  quarantined?: undefined | boolean;
  hidden?: undefined | boolean;
  file?: undefined | string;
  line?: undefined | number;
  input?: undefined | string;
  baseline?:
    | undefined
    | {
        passed: number;
        trials: number;
        tools?: undefined | string[];
      };
  uncompared?: undefined | string[];
};

export type Finding = {
  rule:
    | 'critical'
    | 'tokens'
    | 'cost'
    | 'seconds'
    | 'safety'
    | 'baseline'
    | 'case'
    | 'rate'
    | 'floor'
    | 'reliability'
    | 'budget'
    | 'errors'
    | 'config'
    | 'weakened'
    | 'interrupted';
  level: 'error' | 'fail' | 'warn';
  subject: string;
  message: string;
  scope?: undefined | 'suite' | 'category' | 'holdout' | 'case' | 'criterion';
  unproven?: undefined | boolean;
  file?: undefined | string;
  line?: undefined | number;
};

export type Results = {
  schemaVersion: 1;
  verdict: Verdict;
  suite: {
    name: string;
    path: string;
  };
  findings: Finding[];
  improvements: string[];
  summary: Summary;
  categories: Record<string, Summary>;
  criteria: Record<
    string,
    {
      cases: number;
      passRate: null | number;
      interval: null | [number, number];
      baselineRate: null | number;
      compared?:
        | undefined
        | {
            cases: number;
            passRate: number;
            change: number;
            interval: [number, number];
          };
      floor?: undefined | number;
      tolerance?: undefined | number;
    }
  >;
  run: {
    id: string;
    command: 'baseline' | 'run';
    commit: null | string;
    startedAt: string;
    seconds: number;
    complete: boolean;
    reusedTrials: number;
    notes: string[];
    mode?: undefined | string;
    subset?: undefined | string;
    shard?: undefined | string;
  };
  cases: CaseResult[];
  banks?: undefined | Record<string, Summary>;
  pairConsistency?: undefined | number;
  routing?:
    | undefined
    | Record<
        string,
        {
          tp: number;
          fp: number;
          fn: number;
          tn: number;
          precision: null | number;
          recall: null | number;
        }
      >;
  usage?:
    | undefined
    | {
        tokens?:
          | undefined
          | {
              baseline: number;
              now: number;
            };
        cost?:
          | undefined
          | {
              baseline: number;
              now: number;
            };
        seconds?:
          | undefined
          | {
              baseline: number;
              now: number;
            };
      };
  dataset?:
    | undefined
    | {
        version: null | string;
        sha256: string;
        frozen: 'matches' | 'drifted' | 'no';
        banks: Record<string, number>;
        excluded: {
          id: string;
          reason: string;
        }[];
      };
  baseline?:
    | undefined
    | {
        source: string;
        commit: null | string;
        recordedAt: string;
        ageDays: number;
      };
  accepted?:
    | undefined
    | {
        id: string;
        from?:
          | undefined
          | {
              passed: number;
              trials: number;
            };
        to?:
          | undefined
          | {
              passed: number;
              trials: number;
            };
      }[];
  revisions?:
    | undefined
    | {
        agent: string;
        model: null | string;
        judge: null | string;
        graders: string;
        harness: string;
      };
};

export type Summary = {
  trials: number;
  missingTrials: number;
  extraTrials: number;
  errors: number;
  passAtK: number[];
  passHatK: number[];
  tokens: null | number;
  cost: null | number;
  cases: number;
  passRate: null | number;
  interval: null | [number, number];
  baselineRate: null | number;
  weightedRate?: undefined | number;
  detectableDrop?: undefined | number;
  compared?:
    | undefined
    | {
        cases: number;
        passRate: number;
        change: number;
        interval: [number, number];
      };
  floor?: undefined | number;
  tolerance?: undefined | number;
};

export type Verdict = 'error' | 'pass' | 'fail' | 'tradeoff' | 'inconclusive' | 'skipped';

export type Grade = {
  name: string;
  pass: null | boolean;
  score?: undefined | number;
  reason?: undefined | string;
  step?: undefined | string;
};

export type TrialResult = {
  seconds: number;
  tokens: null | number;
  cost: null | number;
  trial: number;
  planned: boolean;
  status: 'error' | 'pass' | 'fail';
  grades: Grade[];
  output?: unknown;
  tools?: undefined | string[];
  overhead?:
    | undefined
    | {
        tokens: null | number;
        cost: null | number;
      };
  model?: undefined | string;
  error?: undefined | string;
};

/** What an agent may return: its output as text, or an object with any of these. */
export type AgentReply =
  | string
  | {
      model?: undefined | string;
      output?: unknown;
      tokens?: undefined | null | number;
      cost?: undefined | null | number;
      context?: undefined | unknown[];
      toolCalls?: undefined | ToolCall[];
      criteria?: undefined | Record<string, boolean>;
      state?: unknown;
      messages?: undefined | unknown[];
      skills?: undefined | string[];
      finished?: undefined | boolean;
      steps?: undefined | Step[];
      traceId?: undefined | string;
      /** In any vendor's shape. */
      usage?: undefined | object;
      pass?: undefined | boolean | 0 | 1;
    };

/** What an agent is given. It never holds the expected answer, the graders, the reference or the metadata. */
export type AgentRequest = {
  id: string;
  category: string;
  input: unknown;
  environment: unknown;
  /** Counted from 1, through planned and extra trials alike. */
  trial: number;
  workspace: null | string;
  /** Only in the `replay` grader's second run: the first run's tool calls, for the tools to answer from. */
  replay?: undefined | ToolCall[];
};

/** A case as users' own graders see it. */
export type CaseView = {
  id: string;
  input?: unknown;
  category: string;
  turns?: undefined | string[];
  environment?: unknown;
  expected?: unknown;
  tags: string[];
  reference?: unknown;
  metadata?: unknown;
};

export type Reply = {
  tokens: null | number;
  cost: null | number;
  output?: unknown;
  /** What else the agent said: in earlier turns, and between its tool calls. */
  earlier?: undefined | unknown[];
  toolCalls?: undefined | ToolCall[];
  /** For each key that may be incomplete, the first thing in the reply that was not understood. */
  unread?:
    | undefined
    | {
        output?: undefined | string;
        earlier?: undefined | string;
        toolCalls?: undefined | string;
        state?: undefined | string;
      };
  messages?: undefined | unknown[];
  usage?:
    | undefined
    | {
        input: number;
        output: number;
        cacheRead: number;
        cacheWrite: number;
      };
  model?: undefined | string;
  state?: unknown;
  context?: undefined | unknown[];
  skills?: undefined | string[];
  finished?: undefined | boolean;
  steps?: undefined | Step[];
  traceId?: undefined | string;
  criteria?: undefined | Record<string, boolean>;
};

export type TraceGrades = {
  traceId: string;
  /** `ungraded` where no grader applied to it. */
  status: 'error' | 'ungraded' | 'pass' | 'fail';
  grades: Grade[];
};

/** What a `module` agent exports. Besides a reply, it may return a stream, or a framework's or an SDK's own result. */
export type Agent = (request: AgentRequest) => Result | Promise<Result>;

export type GraderResult =
  | boolean
  | {
      pass: boolean;
      score?: undefined | number;
      reason?: undefined | string;
    };

/** What a `custom` grader's module exports. */
export type Grader = (subject: { case: CaseView; reply: Reply }) =>
  | boolean
  | {
      pass: boolean;
      score?: undefined | number;
      reason?: undefined | string;
    }
  | Promise<GraderResult>;

export type LiveGrader = {
  /** Grades one reply, with the `input` that it answered, as `agent-evals grade` would. */
  grade: (trace: {
    model?: undefined | string;
    output?: unknown;
    tokens?: undefined | null | number;
    cost?: undefined | null | number;
    context?: undefined | unknown[];
    toolCalls?: undefined | ToolCall[];
    criteria?: undefined | Record<string, boolean>;
    state?: unknown;
    messages?: undefined | unknown[];
    skills?: undefined | string[];
    finished?: undefined | boolean;
    steps?: undefined | Step[];
    traceId?: undefined | string;
    /** In any vendor's shape. */
    usage?: undefined | object;
    pass?: undefined | boolean | 0 | 1;
    id?: undefined | string;
    input?: unknown;
  }) => Promise<TraceGrades>;
  /** Stops the processes in which custom graders run. */
  close: () => void;
};
