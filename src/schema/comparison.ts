import * as z from 'zod';
import { findingSchema } from './results.js';

export const COMPARISON_FILE = 'comparison.json';
export const DEFAULT_MARGIN = 0.03;

const known = z.number().nullable();
const counts = z.object({ passed: z.int(), trials: z.int() });

const variantSchema = z.object({
  outcome: z.enum(['better', 'no-worse', 'worse', 'undecided']).optional().describe('Absent on the reference.'),
  passRate: known.describe('The mean over cases. Errors are left out.'),
  referenceRate: z.number().optional().describe('The reference’s, on the cases and trials that decided the outcome.'),
  change: z.number().optional(),
  interval: z.tuple([z.number(), z.number()]).optional(),
  units: z
    .int()
    .optional()
    .describe('Where cases share a `group`: how many groups and lone cases the interval rests on.'),
  moreCases: z.int().optional().describe('When undecided: about how many more cases like these would settle it.'),
  trials: z.int(),
  errors: z.int(),
  tokens: known.describe('Per trial, as are cost and seconds.'),
  cost: known,
  seconds: known,
  broke: z.array(z.string()),
  fixed: z.array(z.string()),
  critical: z.array(z.string()).optional().describe('Those of `broke` that are critical.'),
  unsafe: z.array(z.object({ id: z.string(), grade: z.string(), reason: z.string().optional() })),
  categories: z.record(z.string(), z.object({ cases: z.int(), passRate: z.number(), change: z.number().optional() })),
});
export type VariantResult = z.infer<typeof variantSchema>;
export type VariantOutcome = NonNullable<VariantResult['outcome']>;

export const comparisonSchema = z.object({
  schemaVersion: z.literal(1),
  suite: z.object({ name: z.string(), path: z.string() }),
  reference: z.string(),
  margin: z.number(),
  complete: z.boolean().describe('False when the comparison could not finish. The findings say why.'),
  findings: z.array(findingSchema),
  spent: z.object({ tokens: known, cost: known }),
  variants: z.record(z.string(), variantSchema),
  folders: z.record(z.string(), z.string()).describe('Where each variant’s own results are.'),
  cases: z
    .array(z.object({ id: z.string(), category: z.string(), variants: z.record(z.string(), counts) }))
    .describe('The cases that some variant broke or fixed.'),
});
export type VariantComparison = z.infer<typeof comparisonSchema>;
