import * as z from 'zod';
import type { Spend } from '../io/errors.js';
import { placeSchema } from './place.js';
import { replySchema } from './reply.js';

/** The grade that a crashed, timed-out or unfinished trial fails. */
export const COMPLETED = 'completed';

const toolUseSchema = z.object({
  name: z.string(),
  calls: z.int(),
  errors: z.int(),
  unmarked: z.int().optional().describe('Further calls, in a format that has no mark for an error.'),
  error: z.string().optional().describe('The first error.'),
});
export type ToolUse = z.infer<typeof toolUseSchema>;

const gradeSchema = z.object({
  name: z.string(),
  pass: z.boolean().nullable().describe('Null where the grader gave no verdict.'),
  score: z.number().optional(),
  reason: z.string().optional(),
  step: z.string().optional().describe('The agent whose step was graded.'),
  turn: z.int().optional().describe('The turn that was graded, or in which the fault was found.'),
  at: placeSchema.optional().describe('Where it failed. Numbers count from 1, within the turn and step if given.'),
  tools: z.array(toolUseSchema).optional().describe('How the tools fared that the grader’s `calls` name.'),
});
export type Grade = z.infer<typeof gradeSchema>;

const spend = { tokens: z.number().nullable(), cost: z.number().nullable() };

export const cacheFigures = {
  modelCalls: z
    .object({ live: z.int(), cached: z.int() })
    .optional()
    .describe('The calls that went through the gateway.'),
  saved: z.object(spend).optional().describe('What the cached calls had cost when they were live.'),
};

export const cacheMissSchema = z.object({
  where: z.string(),
  before: z.string(),
  after: z.string(),
  moved: z.boolean().optional().describe('It only changed its place.'),
});
export type CacheMiss = z.infer<typeof cacheMissSchema>;

export const simulatorSchema = z.object({
  conversations: z.int().describe('How many were started.'),
  reviewed: z.int(),
  discarded: z.int().describe('Those in which the review found that the user had left the brief.'),
  failed: z.int().describe('Those that ended because the simulated user or the review gave no usable answer.'),
  ...spend,
});
export type SimulatorFigures = z.infer<typeof simulatorSchema>;

const trialShape = {
  trial: z.int().positive(),
  planned: z.boolean(),
  status: z.enum(['pass', 'fail', 'error']),
  error: z.string().optional(),
  grades: z.array(gradeSchema),
  ...spend,
  listCost: z
    .number()
    .optional()
    .describe('The cost before the provider’s discount for cached prompts, where that is known.'),
  cacheable: z.boolean().optional().describe('Its cost depends on what the provider had cached.'),
  cold: z.boolean().optional().describe('It was the first trial of a worker, so its usage may include starting up.'),
  overhead: z
    .object(spend)
    .optional()
    .describe('Spent besides the graded reply: judges, the simulated user, replays and failed tries.'),
  seconds: z.number(),
  model: z.string().optional(),
  turns: z.int().optional().describe('In a conversation, how many messages the user sent.'),
  endedBy: z.enum(['user', 'maxTurns', 'script']).optional(),
  simulator: simulatorSchema.optional(),
  unfaithful: z.string().optional().describe('How the simulated user left the brief in the conversation that is kept.'),
  ...cacheFigures,
  modelSeconds: z.number().optional().describe('How long the agent waited for its models.'),
  cached: z.boolean().optional().describe('All its model calls came from the cache.'),
  missed: cacheMissSchema
    .optional()
    .describe('How its first request that missed the cache differs from the stored one.'),
  masked: cacheMissSchema.optional().describe('The first difference that an `ignore` pattern masked.'),
  offeredTools: z.boolean().optional().describe('Whether a request of the agent’s through the gateway offered a tool.'),
  hosts: z.array(z.string()).optional().describe('The named hosts to which a request came through.'),
};

/** A trial as results.json holds it: long text is cut. */
export const trialSchema = z.object({
  ...trialShape,
  output: z.unknown().optional(),
  tools: z.array(z.string()).optional(),
});
export type TrialResult = z.infer<typeof trialSchema>;
export type Trial = TrialResult & { id: string; offered?: string[] };

/** A line of trials.jsonl: the trial, whole. */
export const journalLineSchema = z.object({
  schemaVersion: z.literal(1),
  id: z.string(),
  ...trialShape,
  hash: z.string().optional().describe('Of the case, when the trial was graded.'),
  given: z.string().optional().describe('A hash of what the agent was given.'),
  graders: z.record(z.string(), z.string()).optional().describe('The key of each grader, when the trial was graded.'),
  unanswered: z.boolean().optional().describe('Set by `regrade`: the run that it read did not have this trial.'),
  offered: z.array(z.string()).optional().describe('The tools that the agent’s requests offered.'),
  reply: replySchema.optional(),
  diff: z.string().optional(),
  log: z.string().optional(),
});
export type TrialRecord = z.infer<typeof journalLineSchema>;

/** A trial without the fields that identify it. */
export type TrialOutcome = Omit<TrialRecord, 'schemaVersion' | 'id' | 'trial' | 'planned'> & {
  /** How it is graded once other trials have shown that tools, or requests to these hosts, come through the gateway. */
  ifSeen?: Pick<TrialRecord, 'status' | 'error' | 'grades' | 'reply'> & { needs: { tools: boolean; hosts: string[] } };
};

type Graded = Pick<Trial, 'status' | 'grades'>;

export const crashed = ({ grades }: Graded): boolean => grades[0]?.name === COMPLETED;

export const completed = (trial: Graded): boolean => trial.status !== 'error' && !crashed(trial);

/** The tools with a call in which an error could be seen. */
export const toolUses = ({ grades }: Graded): ToolUse[] =>
  grades.flatMap(({ tools = [] }) => tools.filter(({ calls }) => calls));

/** Why a trial did not pass, in one line. `counts` tells which grades decide the trial. */
export function whyNot(trial: TrialResult, counts: (name: string) => boolean = () => true): string {
  const grade = trial.status === 'fail' && trial.grades.find(({ name, pass }) => pass === false && counts(name));
  if (!grade) return trial.error ?? 'no reason was kept';
  return `\`${grade.name}\`: ${grade.reason ?? 'failed'}`;
}

const plus = (a: number | null, b: number | null): number | null => (a === null ? b : a + (b ?? 0));

/** Unknown is not zero: the total is null where nothing is known, and the cost also where some tokens have no price. */
export function totalSpend(parts: Iterable<Spend | undefined>): Spend {
  const total: Spend = { tokens: null, cost: null };
  let unpriced = false;
  for (const part of parts) {
    if (!part) continue;
    total.tokens = plus(total.tokens, part.tokens);
    total.cost = plus(total.cost, part.cost);
    unpriced ||= Boolean(part.tokens) && part.cost === null;
  }
  return unpriced ? { ...total, cost: null } : total;
}

export function lessSaved(counted: Spend, saved: Spend | undefined): Spend {
  const less = (all: number | null, part: number | null = null) =>
    all && Math.max(0, Number((all - (part ?? 0)).toFixed(12)));
  return saved ? { tokens: less(counted.tokens, saved.tokens), cost: less(counted.cost, saved.cost) } : counted;
}

/** What was really paid. A trial's own figures count its cached calls too. */
export function sumSpend(trials: Pick<TrialResult, 'tokens' | 'cost' | 'overhead' | 'saved'>[]): Spend {
  const parts: (Spend | undefined)[] = [];
  for (const trial of trials)
    if (trial.saved) parts.push(lessSaved(totalSpend([trial, trial.overhead]), trial.saved));
    else parts.push(trial, trial.overhead);
  return totalSpend(parts);
}

export function countConversations(trials: Pick<TrialResult, 'simulator'>[]): SimulatorFigures {
  const all = trials.map(({ simulator }) => simulator).filter((figures) => figures !== undefined);
  const total = (key: 'conversations' | 'reviewed' | 'discarded' | 'failed') =>
    all.reduce((sum, each) => sum + each[key], 0);
  return {
    conversations: total('conversations'),
    reviewed: total('reviewed'),
    discarded: total('discarded'),
    failed: total('failed'),
    ...totalSpend(all),
  };
}

export const JOURNAL = 'trials.jsonl';
export const JOURNAL_HEAD = 'run.json';
export const CONTROL_FILE = 'control.json';

const filtersSchema = z
  .object({ subset: z.string(), categories: z.array(z.string()), cases: z.array(z.string()) })
  .partial();

/** run.json: what the trials beside it are trials of. */
export const journalHeadSchema = z.object({
  schemaVersion: z.literal(1),
  id: z.string(),
  suite: z.string(),
  dataset: z.string(),
  asked: z
    .string()
    .optional()
    .describe('A hash of what the agent is given in all cases. The first journals have none.'),
  commit: z.string().nullable(),
  agent: z.string(),
  variant: z.string().optional(),
  control: z.string().optional().describe('The id of the run that was its control. control.json has a copy.'),
  uncommitted: z.string().optional().describe('A hash of the working tree’s changes to tracked files.'),
  selection: filtersSchema.extend({
    also: z.array(filtersSchema).optional().describe('Further selections, from the runs that were joined.'),
    trials: z.int().optional(),
    unjudged: z.array(z.string()).optional(),
  }),
  cutShort: z.boolean().optional().describe('Set by `regrade`: whether the run that gave the replies was cut short.'),
  finished: z.boolean(),
});
export type JournalHead = z.infer<typeof journalHeadSchema>;

export interface TraceGrades {
  traceId: string;
  /** `ungraded` where no grader applied to it. */
  status: 'pass' | 'fail' | 'error' | 'ungraded';
  grades: Grade[];
}
