import * as z from 'zod';
import { ConfigError } from '../../io/errors.js';
import { limits } from '../../io/limits.js';
import { parseOr } from '../../io/validate.js';
import { type Case, trialCount } from '../../schema/case.js';
import { type CacheMode, cacheModes } from '../../schema/suite.js';
import type { Filters, Shard } from '../../suite/select.js';

/** What the command line's flags and the Action's inputs both come down to. */
export interface RunOptions extends Filters {
  command: 'run' | 'baseline';
  suite: string;
  /** Absent where no file is to be written. */
  out?: string;
  /** From code, in place of the files. */
  suiteObject?: object;
  thresholdsObject?: object;
  variant?: string;
  /** The folder of a run whose replies are graded again, in place of asking the agent. */
  regrade?: string;
  trials?: number;
  concurrency?: number;
  tokenBudget?: number;
  costBudget?: number;
  thresholds?: string;
  baseline?: string;
  resume?: string[];
  /** A folder in `resume` that is of other code is passed over with a note, and not refused. */
  resumeIfPossible?: boolean;
  /** The subset where neither the options nor a resumed run name one. */
  defaultSubset?: string;
  shard?: Shard;
  revealHoldout?: boolean;
  onlyChanged?: boolean;
  cache?: CacheMode;
  /** The mode where `cache` is not given. */
  defaultCache?: CacheMode;
  cacheDir?: string;
  /** The run is of a fork's pull request, and may have no model key. */
  withoutSecrets?: boolean;
  asControl?: boolean;
  /** The results of a run `asControl` on the change's base. */
  control?: string;
  /** For `compare`: how much worse a variant may be and still count as no worse. */
  margin?: number;
  /** For the report. */
  notes?: string[];
}

const numberFromText = (schema: z.ZodType<number, number>) =>
  z
    .string()
    .trim()
    .regex(/^\$?(\d+|\d{1,3}([,_]\d{3})+)?(\.\d+)?(e\d+)?$/, 'write a plain number, such as 200000 or 2.5')
    .transform((text) => Number(text.replace(/[$,_]/g, '')))
    .pipe(schema);

const shard = z
  .string()
  .regex(/^\d+\/\d+$/, 'write it as I/N, such as 2/3')
  .transform((text) => ({ index: parseInt(text), of: Number(text.split('/')[1]) }))
  .refine(({ index, of }) => index >= 1 && index <= of, 'I counts from 1 to N');

const written = z
  .object({
    trials: numberFromText(trialCount),
    concurrency: numberFromText(z.int().min(1).max(limits.concurrency)),
    'token-budget': numberFromText(z.int().positive()),
    'cost-budget': numberFromText(z.number().positive()),
    margin: z
      .string()
      .transform((text) => (text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text || NaN)))
      .refine((share) => share >= 0 && share < 1, 'write a share under 1, such as 0.03 or 3%'),
    shard,
    cache: z.string().pipe(z.enum(cacheModes)),
  })
  .partial();

/** Reads the settings that arrive as text. They are read inside the job, so that a bad one still leaves a results.json. */
export function parseNumericOptions(values: z.input<typeof written>): Partial<RunOptions> {
  const {
    'token-budget': tokenBudget,
    'cost-budget': costBudget,
    ...rest
  } = parseOr(written, values, (message) => new ConfigError(message));
  return { ...rest, tokenBudget, costBudget };
}

export const isHidden = ({ bank }: Pick<Case, 'bank'>, { revealHoldout }: Pick<RunOptions, 'revealHoldout'>): boolean =>
  bank === 'holdout' && !revealHoldout;
