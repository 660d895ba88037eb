import * as z from 'zod';
import { isoDate } from './case.js';

export const CALIBRATION_FILE = 'calibration.json';

/** Under this, a judge agrees with people little more than chance would have it. */
export const LOWEST_KAPPA = 0.4;

const tally = z.int().min(0);

/** `tp`: both passed it. `fp`: the judge passed what the label fails. */
const confusionSchema = z.object({ tp: tally, fp: tally, fn: tally, tn: tally });
export type Confusion = z.infer<typeof confusionSchema>;

const savedJudgeSchema = z.object({
  /** More than one where the labels named no judge, and were compared with the verdict of all together. */
  graders: z.array(z.string()).min(1),
  date: isoDate,
  confusion: confusionSchema,
  /** What was measured. A grader that a case declares is given with that case. */
  definitions: z.array(z.object({ grader: z.string(), case: z.string().optional(), hash: z.string() })),
  /** Hashes of the labelled answers on which the judge agreed, and of those on which it did not. */
  agreed: z.array(z.string()),
  disagreed: z.array(z.string()),
  checksum: z.string(),
});
export type SavedJudge = z.infer<typeof savedJudgeSchema>;

/** calibration.json. It holds names, counts and hashes, and no text of any case or answer. */
export const calibrationSchema = z.object({ schemaVersion: z.literal(1), judges: z.array(savedJudgeSchema) });

const known = z.number().nullable();

const agreementSchema = z.object({
  confusion: confusionSchema,
  agreement: known,
  kappa: known,
  interval: z.tuple([z.number(), z.number()]).nullable().describe('The 95% interval of kappa.'),
  missedFailures: known.describe('The share of the answers that people failed which the judge passed.'),
  failedPasses: known.describe('The share of the answers that people passed which the judge failed.'),
});
export type Agreement = z.infer<typeof agreementSchema>;

export const judgeAgreementSchema = z.object({
  graders: z.array(z.string()),
  date: z.string(),
  changed: z.boolean().describe('The judge’s rubric, threshold or model is not the one that was measured.'),
  ...agreementSchema.shape,
});
export type JudgeAgreement = z.infer<typeof judgeAgreementSchema>;

export const countAnswers = ({ tp, fp, fn, tn }: Confusion): number => tp + fp + fn + tn;

export const nameJudges = ({ graders }: { graders: string[] }): string =>
  graders.map((name) => `\`${name}\``).join(' and ');
