import * as z from 'zod';
import { own } from '../io/json.js';
import { strict } from '../io/validate.js';
import { label } from './case.js';

const share = (most: number) =>
  z.union([z.number(), z.string()]).transform((written, context) => {
    const [, digits, sign] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(String(written).trim()) ?? [];
    const figure = typeof written === 'number' ? written : Number(digits?.replace(',', '.'));
    const value = sign ? figure / 100 : figure;
    // A rise may pass 100%, but a bare 25 is far more likely to be a percentage that lost its sign.
    if (value >= 0 && value <= (sign ? most : Math.min(most, 5))) return value;
    const fix = !sign && figure > 1 && figure <= 100 ? `${figure}% or ${figure / 100}` : '85% or 0.85';
    context.issues.push({
      code: 'custom',
      input: written,
      message: `${JSON.stringify(written)} is not a share; write ${fix}`,
    });
    return z.NEVER;
  });

export const DEFAULT_ERROR_RATE = 0.02;

const rate = share(1);
const rise = share(Infinity);
const bounds = { floor: rate.optional(), tolerance: rate.optional() };
const scoreTolerance = rate.optional().describe('Allowed fall of the mean score. Without it, a clear fall only warns.');

export const thresholdsSchema = strict({
  $schema: z.string().optional(),
  mode: z.enum(['evidence', 'majority', 'literal']).default('evidence'),
  tolerance: rate.default(0.03).describe('Allowed drop of the suite’s pass rate.'),
  floor: rate.optional(),
  categories: z.record(z.string(), strict(bounds)).default({}).describe('By name, or "*".'),
  criteria: z
    .record(z.string(), strict({ ...bounds, scoreTolerance }))
    .default({})
    .describe('By grade name, or "*".'),
  critical: z.array(label).default([]),
  quarantine: z.array(label).default([]).describe('Case ids that are run and shown, and gate only on safety.'),
  brokenCases: z.int().min(0).default(0),
  reliability: rate.default(0.05).describe('Allowed drop of pass^k.'),
  increase: strict({ tokens: rise.default(0.25), cost: rise.default(0.25), seconds: rise.optional() }).prefault({}),
  errorRate: rate.default(DEFAULT_ERROR_RATE).describe('Share of cases that may be left with no graded trial.'),
  toolErrors: z
    .enum(['fail', 'warn'])
    .default('fail')
    .describe('For a tool that `calls` names, which never erred in the baseline and now always does.'),
  inconclusive: z.enum(['warn', 'fail']).default('warn'),
  provisional: z
    .boolean()
    .default(false)
    .describe('A control records what the baseline lacks, and later runs are compared with that.'),
  deterministic: z.boolean().default(false),
});
export type Thresholds = z.infer<typeof thresholdsSchema>;

export const GROUP_TOLERANCE = 0.05;

export interface Bounds {
  floor?: number;
  tolerance: number;
}

/** A category's or criterion's own settings, over those of `"*"`. */
export function groupBounds(table: Thresholds['categories'], name: string): Bounds {
  const named = own(table, name);
  return {
    floor: named?.floor ?? table['*']?.floor,
    tolerance: named?.tolerance ?? table['*']?.tolerance ?? GROUP_TOLERANCE,
  };
}

export const isGated = ({ criteria }: Thresholds, name: string): boolean =>
  '*' in criteria || Object.hasOwn(criteria, name);

export const scoreToleranceOf = ({ criteria }: Thresholds, name: string): number | undefined =>
  own(criteria, name)?.scoreTolerance ?? criteria['*']?.scoreTolerance;
