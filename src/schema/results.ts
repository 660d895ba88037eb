import * as z from 'zod';
import { datasetRef, dependenciesSchema, revisionsSchema } from './baseline.js';
import { judgeAgreementSchema } from './calibration.js';
import { bank, graderRef } from './case.js';
import { batchSchema } from './provisional.js';
import { cacheFigures, cacheMissSchema, simulatorSchema, trialSchema } from './trial.js';

export const HARNESS_VERSION = '1.0.0';

const verdictSchema = z.enum(['fail', 'error', 'tradeoff', 'inconclusive', 'pass', 'skipped']);
export type Verdict = z.infer<typeof verdictSchema>;

export const exitCodes: Record<Verdict, number> = {
  fail: 1,
  error: 2,
  tradeoff: 1,
  inconclusive: 0,
  pass: 0,
  skipped: 0,
};

export const findingSchema = z.object({
  rule: z.enum([
    'case',
    'rate',
    'floor',
    'critical',
    'safety',
    'reliability',
    'tokens',
    'seconds',
    'cost',
    'budget',
    'errors',
    'config',
    'baseline',
    'weakened',
    'interrupted',
    'inherited',
    'simulator',
    'score',
    'untested',
  ]),
  level: z.enum(['fail', 'error', 'warn']),
  subject: z.string(),
  scope: z
    .enum(['case', 'category', 'criterion', 'holdout', 'suite'])
    .optional()
    .describe('What kind of thing the subject is.'),
  message: z.string(),
  unproven: z.boolean().optional().describe('This finding makes the verdict inconclusive.'),
  file: z.string().optional(),
  line: z.int().optional(),
});
export type Finding = z.infer<typeof findingSchema>;

const interval = z.tuple([z.number(), z.number()]);
const known = z.number().nullable();

const ratesSchema = z.object({
  cases: z.int(),
  passRate: known,
  interval: interval.nullable(),
  baselineRate: known,
  compared: z
    .object({ cases: z.int(), passRate: z.number(), change: z.number(), interval })
    .optional()
    .describe('This run on the cases and graders that baselineRate stands for.'),
  floor: z.number().optional(),
  tolerance: z.number().optional(),
});
export type Rates = z.infer<typeof ratesSchema>;

const scoresSchema = z.object({
  score: z.number().optional().describe('The mean score. With baselineScore, both are over the same cases.'),
  baselineScore: z.number().optional(),
  scoredCases: z.int().optional().describe('How many cases the scores are of.'),
  lowerIsBetter: z.boolean().optional().describe('The scores are of graders with `not`.'),
  scoreTolerance: z.number().optional(),
});
export type Scores = z.infer<typeof scoresSchema>;

const summarySchema = z.object({
  ...ratesSchema.shape,
  trials: z.int().describe('Planned trials that ran.'),
  missingTrials: z.int().describe('Planned trials that did not run. They count as not passed.'),
  extraTrials: z.int(),
  errors: z.int(),
  passAtK: z.array(z.number()),
  passHatK: z.array(z.number()),
  tokens: known,
  cost: known,
  ...cacheFigures,
  simulator: simulatorSchema
    .extend({ errorRate: z.number().describe('The share that was discarded or failed.') })
    .optional(),
  weightedRate: z.number().optional(),
  detectableDrop: z.number().optional(),
  guarded: z
    .object({ recorded: z.int(), provisional: z.int(), unguarded: z.int() })
    .optional()
    .describe('The gated cases that ran, by the kind of entry that guards them.'),
});
export type Summary = z.infer<typeof summarySchema>;

const change = z.enum(['broke', 'suspect', 'flaky', 'fixed', 'same', 'new', 'edited', 'not-run']);
export type Change = z.infer<typeof change>;

const counts = z.object({ passed: z.int(), trials: z.int() });

const caseResultSchema = z.object({
  id: z.string(),
  category: z.string(),
  change,
  bank,
  tags: z.array(z.string()).optional(),
  group: z.string().optional().describe('A hash that the cases of one `group` share.'),
  quick: z.boolean().optional(),
  critical: z.boolean().optional(),
  quarantined: z.boolean().optional(),
  hidden: z.boolean().optional().describe('A holdout case whose content is withheld.'),
  file: z.string().optional(),
  line: z.int().optional(),
  input: z.string().optional(),
  baseline: counts
    .extend({
      tools: z.array(z.string()).optional(),
      control: z.boolean().optional().describe('The counts are the control’s, which replaced the baseline’s.'),
      graders: z.array(z.string()).optional().describe('Where the counts are of only some graders, their names.'),
    })
    .optional(),
  uncompared: z.array(z.string()).optional().describe('Graders that are new since the baseline.'),
  offered: z.array(z.string()).optional().describe('The tools that the model was offered in each trial that passed.'),
  hash: z.string(),
  given: z.string().optional(),
  graders: z.array(graderRef),
  trials: z.array(trialSchema),
});
export type CaseResult = z.infer<typeof caseResultSchema>;

export const auditSchema = z.object({
  status: z.enum(['passed', 'failed', 'not run']),
  date: z.string().optional(),
  faults: z.int().optional(),
  warnings: z.int().optional(),
  commands: z.boolean().optional().describe('False after `--no-commands`.'),
});

const usageChange = z.object({ baseline: z.number(), now: z.number() }).optional();

const blameSchema = z.object({
  case: z.string(),
  outcome: z.enum(['found', 'elsewhere', 'undecided']),
  changes: z.array(
    cacheMissSchema.extend({
      moved: z.boolean().optional(),
      file: z.string().optional(),
      line: z.int().optional(),
    }),
  ),
  passed: z.int().describe('How many of `trials` passed with those changes undone.'),
  trials: z.int(),
  reason: z.string().optional().describe('Why it is undecided.'),
});
export type Blame = z.infer<typeof blameSchema>;

export const resultsSchema = z.object({
  schemaVersion: z.literal(1),
  verdict: verdictSchema,
  suite: z.object({ name: z.string(), path: z.string() }),
  findings: z.array(findingSchema),
  improvements: z.array(z.string()),
  regressions: z
    .array(z.object({ id: z.string(), blamed: z.boolean() }))
    .optional()
    .describe('The cases to look at, the gravest first. Those that are blamed make the run red.'),
  summary: summarySchema,
  categories: z.record(z.string(), summarySchema),
  tags: z.record(z.string(), summarySchema).optional(),
  criteria: z.record(z.string(), ratesSchema.extend(scoresSchema.shape)),
  banks: z.record(z.string(), summarySchema).optional(),
  judges: z
    .array(judgeAgreementSchema)
    .optional()
    .describe('How well judges agreed with labels, from calibration.json.'),
  pairConsistency: z.number().optional(),
  routing: z
    .record(
      z.string(),
      z.object({ tp: z.int(), fp: z.int(), fn: z.int(), tn: z.int(), precision: known, recall: known }),
    )
    .optional(),
  usage: z
    .object({ tokens: usageChange, cost: usageChange, seconds: usageChange })
    .optional()
    .describe('The agent’s means per trial, over the compared cases.'),
  dataset: datasetRef
    .extend({
      frozen: z.enum(['matches', 'drifted', 'no']),
      banks: z.record(z.string(), z.int()),
      cutoff: z.string().optional(),
      sampling: z.string().optional(),
      audit: auditSchema.optional().describe('What `check` found for this very dataset, in this checkout.'),
      reviewed: z.int().optional().describe('How many cases have `provenance.reviewed`.'),
      revealed: z.int().optional().describe('How many holdout cases have been revealed.'),
      excluded: z.array(z.object({ id: z.string(), reason: z.string() })),
    })
    .optional(),
  baseline: z
    .object({ source: z.string(), commit: z.string().nullable(), recordedAt: z.string(), ageDays: z.int() })
    .optional(),
  accepted: z
    .array(z.object({ id: z.string(), from: counts.optional(), to: counts.optional() }))
    .optional()
    .describe('With the accept label: what the pull request’s baseline moves against the base branch’s.'),
  cacheMisses: z
    .array(cacheMissSchema.extend({ cases: z.int() }))
    .optional()
    .describe('What the model saw differently, and in how many cases.'),
  control: z
    .object({ baseline: z.string(), cases: z.array(z.string()) })
    .optional()
    .describe('With --as-control: a hash of the baseline, and the cases whose trials can replace its entries.'),
  provisional: z
    .array(batchSchema)
    .optional()
    .describe('With --as-control: the provisional entries so far, by the run that made them, oldest first.'),
  blame: z.array(blameSchema).optional().describe('With --blame: what broke each broken case.'),
  tools: z
    .record(z.string(), z.object({ called: z.int(), checked: z.int() }))
    .optional()
    .describe('For each tool that was offered, how many cases called it, and how many have a grader that names it.'),
  regraded: z
    .object({
      from: z.string(),
      flips: z.array(
        z.object({ id: z.string(), trial: z.int(), grade: z.string(), from: z.boolean().nullable(), to: z.boolean() }),
      ),
      notRedone: z.array(z.object({ id: z.string(), reason: z.string() })),
    })
    .optional()
    .describe('After `regrade`: the grades that changed, and the cases that could not be graded again.'),
  revisions: revisionsSchema.optional(),
  dependencies: dependenciesSchema.optional(),
  run: z.object({
    id: z.string(),
    command: z.enum(['run', 'baseline']),
    mode: z.string().optional(),
    provisional: z.boolean().optional().describe('The thresholds have `provisional` on.'),
    subset: z.string().optional(),
    shard: z.string().optional(),
    variant: z.string().optional(),
    compared: z.boolean().optional().describe('The run is one side of a comparison, and is not gated.'),
    commit: z.string().nullable(),
    uncommitted: z.boolean().optional().describe('With --as-control: outside CI, it ran with uncommitted edits.'),
    control: z.string().optional().describe('What was given as --control, in a run that is not a control itself.'),
    startedAt: z.string(),
    seconds: z.number(),
    complete: z.boolean().describe('False when the run was cut short or never began.'),
    reusedTrials: z.int(),
    notes: z.array(z.string()),
  }),
  cases: z.array(caseResultSchema),
});
type StoredResults = z.infer<typeof resultsSchema>;
export type Results = StoredResults & Required<Pick<StoredResults, 'regressions'>>;

export type RunKind = 'gate' | 'baseline' | 'shard' | 'variant';

/** A shard of either command only gathers trials. Whoever joins the shards gates or records them. */
export const runKind = ({
  command,
  shard,
  compared,
}: {
  command: 'run' | 'baseline';
  shard?: unknown;
  compared?: boolean;
}): RunKind => (compared ? 'variant' : shard ? 'shard' : command === 'baseline' ? 'baseline' : 'gate');

/** A note on a line of a file. The path is from the repository's root. */
export interface Annotation {
  file: string;
  line: number;
  level: 'failure' | 'warning';
  title: string;
  message: string;
}

export const countPasses = ({ trials }: CaseResult): number => trials.filter(({ status }) => status === 'pass').length;

export type Dataset = NonNullable<Results['dataset']>;
