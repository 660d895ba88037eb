import * as z from 'zod';
import { bank } from './case.js';

export const metrics = ['tokens', 'cost', 'seconds'] as const;
export type Metric = (typeof metrics)[number];

const means = z.tuple([z.number(), z.number()]).describe('The mean, and the mean logarithm.');
export type Means = z.infer<typeof means>;

const trialsByGrade = z.record(z.string(), z.array(z.int().positive()));

const entrySchema = z
  .object({
    id: z.string(),
    passed: z.int().min(0),
    trials: z.int().positive(),
    failed: trialsByGrade.optional().describe('For each grade, the trials in which it failed.'),
    ungraded: trialsByGrade.optional().describe('For each grade, the trials in which it gave no verdict.'),
    category: z.string(),
    bank: bank.optional(),
    quick: z.boolean().optional(),
    critical: z.boolean().optional(),
    tools: z.array(z.string()).optional().describe('The tool path of a passing trial.'),
    tokens: means.optional(),
    cost: means.optional(),
    seconds: means.optional(),
    overhead: z.object({ tokens: z.number().nullable(), cost: z.number().nullable() }).optional(),
    graders: z.record(z.string(), z.string()).describe('Each grade’s name, and the hash of its definition.'),
    optional: z.array(z.string()).optional(),
    safety: z.array(z.string()).optional(),
    hash: z.string(),
  })
  .refine((entry) => entry.passed === entry.trials - failedTrials(entry).size, {
    error: '`passed`, `trials` and `failed` do not add up, as after an edit by hand; record the case again',
  });
export type BaselineEntry = z.infer<typeof entrySchema>;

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

export const baselineSchema = z.object({
  schemaVersion: z.literal(1),
  suite: z.string(),
  passRate: z.number(),
  recordedAt: z.iso.datetime({ offset: true }),
  commit: z.string().nullable(),
  dataset: datasetRef,
  revisions: revisionsSchema,
  cases: z
    .array(entrySchema)
    .refine(
      (cases) => new Set(cases.map(({ id }) => id)).size === cases.length,
      'a case stands twice, as after a bad merge',
    ),
});
export type Baseline = z.infer<typeof baselineSchema>;

export const entriesById = (baseline: Baseline | undefined): Map<string, BaselineEntry> =>
  new Map(baseline?.cases.map((entry) => [entry.id, entry]));

/** A baseline with fewer trials of a case than this cannot prove most breaks. */
export const THIN_TRIALS = 5;

export interface TrendPoint {
  commit: string;
  date: string;
  passRate: number;
}
