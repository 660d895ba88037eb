import * as z from 'zod';
import { bank } from './case.js';

export const metrics = ['tokens', 'cost', 'seconds'] as const;
export type Metric = (typeof metrics)[number];

/** The mean and the mean logarithm, as the gate's t-test uses them. */
export type Means = [mean: number, meanLogarithm: number];

/** Zero has no logarithm, and below these a difference is of no account. */
export const smallestUsage: Record<Metric, number> = { tokens: 1, cost: 1e-6, seconds: 0.01 };

/** A file has one number where both means are the same. Format 1 has the pair as the gate uses it. */
function means(metric: Metric) {
  const logarithm = (value: number) => Math.log(Math.max(value, smallestUsage[metric]));
  return z
    .union([
      z.number().transform((mean): Means => [mean, logarithm(mean)]),
      z
        .object({ mean: z.number(), geometricMean: z.number() })
        .transform(({ mean, geometricMean }): Means => [mean, logarithm(geometricMean)]),
      z.tuple([z.number(), z.number()]),
    ])
    .optional();
}

const trialsByGrade = z.record(z.string(), z.array(z.int().positive()));

export const roundScore = (score: number): number => Number(score.toFixed(4));

const scoreRecord = z
  .object({
    mean: z.number(),
    not: z.boolean().optional().describe('The grader has `not`, so a lower score is better.'),
    each: z.array(z.number()).min(1).describe('The trials’ own scores, oldest first.'),
  })
  .refine(({ mean, each }) => Math.abs(mean - each.reduce((total, score) => total + score, 0) / each.length) < 0.001, {
    error: '`mean` is not the mean of `each`, as after an edit by hand; record the case again',
  });
export type ScoreRecord = z.infer<typeof scoreRecord>;

export const entrySchema = z
  .object({
    id: z.string(),
    passed: z.int().min(0),
    trials: z.int().positive(),
    failed: trialsByGrade.optional().describe('For each grade, the trials in which it failed.'),
    ungraded: trialsByGrade.optional().describe('For each grade, the trials in which it gave no verdict.'),
    scores: z.record(z.string(), scoreRecord).optional().describe('For each grade that has a score.'),
    category: z.string(),
    bank: bank.optional(),
    tags: z.array(z.string()).optional(),
    quick: z.boolean().optional(),
    critical: z.boolean().optional(),
    tools: z.array(z.string()).optional().describe('The tool path of a passing trial.'),
    toolErrors: z
      .record(
        z.string(),
        z.object({ called: z.int().positive(), erred: z.array(z.int().positive()).min(1).optional() }),
      )
      .optional()
      .describe('For each tool that a `calls` check names, how many trials called it, and those in which it erred.'),
    offeredTools: z.boolean().optional().describe('Whether any trial offered a tool through the gateway.'),
    offered: z.array(z.string()).optional().describe('The tools that the model was offered in each trial that passed.'),
    tokens: means('tokens'),
    cost: means('cost'),
    listCost: means('cost').describe('The cost before the provider’s discount for cached prompts.'),
    seconds: means('seconds'),
    overhead: z.object({ tokens: z.number().nullable(), cost: z.number().nullable() }).optional(),
    conversations: z
      .object({ reviewed: z.int().positive(), discarded: z.int().min(0) })
      .optional()
      .describe('With a simulated user, and with the trials that ended in an error.'),
    graders: z.record(z.string(), z.string()).describe('Each grade’s name, and the hash of its definition.'),
    optional: z.array(z.string()).optional(),
    safety: z.array(z.string()).optional(),
    hash: z.string().describe('Changes when the case is edited.'),
    given: z.string().optional().describe('A hash of what the agent is given. An entry from format 1 has none.'),
    origin: z
      .object({ run: z.string(), agent: z.string() })
      .optional()
      .describe('Where it was recorded apart from the rest.'),
  })
  .refine((entry) => entry.passed === entry.trials - failedTrials(entry).size, {
    error: '`passed`, `trials` and `failed` do not add up, as after an edit by hand; record the case again',
  });
export type BaselineEntry = z.infer<typeof entrySchema> & {
  /** Where a control's trials replace the recorded ones: the pass rate of those. It is never stored. */
  recordedRate?: number;
};

export const entryKeys = Object.keys(entrySchema.shape) as (keyof BaselineEntry)[];

/** The trials in which a required grade failed. */
export function failedTrials(entry: { failed?: Record<string, number[]>; optional?: string[] }): Set<number> {
  return new Set(
    Object.entries(entry.failed ?? {}).flatMap(([name, trials]) => (entry.optional?.includes(name) ? [] : trials)),
  );
}

export const datasetRef = z.object({ version: z.string().nullable(), sha256: z.string() });

export const revisionsSchema = z.object({
  agent: z.string(),
  model: z.string().nullable(),
  judge: z.string().nullable(),
  graders: z.string(),
  harness: z.string(),
});
export type Revisions = z.infer<typeof revisionsSchema>;

export const dependenciesSchema = z.object({
  image: z.string().optional().describe('The runner’s image, where the CI system names it.'),
  lockfiles: z.record(z.string(), z.string()).describe('The hash of each lockfile, by its path in the repository.'),
});
export type Dependencies = z.infer<typeof dependenciesSchema>;

export const BASELINE_FORMAT = 2;

export const baselineSchema = z.object({
  schemaVersion: z.literal([1, BASELINE_FORMAT]),
  suite: z.string(),
  passRate: z.number(),
  recordedAt: z.iso.datetime({ offset: true }),
  commit: z.string().nullable(),
  dataset: datasetRef,
  revisions: revisionsSchema,
  dependencies: dependenciesSchema.optional(),
  runs: z
    .array(z.string())
    .optional()
    .describe('The ids of the runs whose trials it holds, so that none is counted twice.'),
  cases: z
    .array(entrySchema)
    .refine(
      (cases) => new Set(cases.map(({ id }) => id)).size === cases.length,
      'a case stands twice, as after a bad merge',
    ),
});
/** A baseline as its file has it. */
export type StoredBaseline = z.input<typeof baselineSchema>;

/** Once it is aligned with a suite, `cases` have the ids of the cases that they match, and `removed` match none. */
export type Baseline = z.infer<typeof baselineSchema> & { removed?: BaselineEntry[] };

export const entriesById = (baseline: Baseline | undefined): Map<string, BaselineEntry> =>
  new Map(baseline?.cases.map((entry) => [entry.id, entry]));

/** A baseline with fewer trials of a case than this cannot prove most breaks. */
export const THIN_TRIALS = 5;

export interface TrendPoint {
  commit: string;
  date: string;
  passRate: number;
}
