import * as z from 'zod';
import type { Caps } from '../../calls/budget.js';
import { ConfigError } from '../../io/errors.js';
import { asList } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { parseOr } from '../../io/validate.js';
import { type Case, trialCount } from '../../schema/case.js';
import { type CacheMode, cacheModes } from '../../schema/suite.js';
import type { Filters, Shard } from '../../suite/select.js';

/** The command line's flags, the Action's inputs and the library's options, as they were given. */
export interface Flags {
  command: 'run' | 'baseline';
  suite: string;
  /** From code, in place of the file. */
  suiteObject?: object;
  /** Absent where no file is to be written. */
  out?: string;
  thresholds?: string | object;
  baseline?: string;
  variant?: string;
  subset?: string;
  category?: string | string[];
  case?: string | string[];
  trials?: string | number;
  shard?: string;
  onlyChanged?: boolean;
  concurrency?: string | number;
  tokenBudget?: string | number;
  costBudget?: string | number;
  cache?: string;
  cacheDir?: string;
  resume?: boolean | string | string[];
  asControl?: boolean;
  control?: string;
  revealHoldout?: boolean;
  blame?: boolean;
  margin?: string;
}

/** What a caller's circumstances settle, where the flags do not. */
export interface Defaults {
  subset?: string;
  cache?: CacheMode;
  /** A folder to resume that is of other code is passed over with a note, and not refused. */
  resumeIfPossible?: boolean;
  /** The run is of a fork's pull request, and may have no model key. */
  withoutSecrets?: boolean;
}

export type ProjectFiles = Pick<Flags, 'suite' | 'suiteObject' | 'thresholds' | 'baseline' | 'variant'>;

export interface SelectionOptions extends Filters {
  /** The subset where neither the flags nor a resumed run name one. */
  defaultSubset?: string;
  trials?: number;
  shard?: Shard;
  onlyChanged?: boolean;
}

export interface CacheOptions {
  /** Absent where the gateway is to choose. */
  mode?: CacheMode;
  folder?: string;
  withoutSecrets?: boolean;
}

export interface ResumeOptions {
  folders: string[];
  ifPossible?: boolean;
  /** What the report is to say of how the folders were found. */
  notes: string[];
}

/** The flags, checked and grouped by the stage that needs them. */
export interface Options extends Pick<Flags, 'command' | 'out' | 'revealHoldout' | 'blame'> {
  files: ProjectFiles;
  selection: SelectionOptions;
  limits: Caps & { concurrency?: number };
  cache: CacheOptions;
  resume: ResumeOptions;
  /** Whether this run is to be a control, and the results of one on the change's base. */
  control: { asControl?: boolean; path?: string };
  /** For `compare`: how much worse a variant may be and still count as no worse. */
  margin?: number;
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

/** The pipeline calls this inside the job, so that a bad flag still leaves a results.json. */
export function readOptions(flags: Flags, defaults: Defaults = {}): Options {
  const { command, out, revealHoldout, suite, suiteObject, thresholds, baseline, variant } = flags;
  const asWritten = {
    trials: flags.trials?.toString(),
    concurrency: flags.concurrency?.toString(),
    'token-budget': flags.tokenBudget?.toString(),
    'cost-budget': flags.costBudget?.toString(),
    margin: flags.margin,
    shard: flags.shard,
    cache: flags.cache,
  };
  const read = parseOr(written, asWritten, (message) => new ConfigError(message));
  const listIfGiven = (names?: string | string[]) => (names === undefined ? undefined : asList(names));
  return {
    command,
    out,
    revealHoldout,
    blame: flags.blame,
    files: { suite, suiteObject, thresholds, baseline, variant },
    selection: {
      subset: flags.subset,
      categories: listIfGiven(flags.category),
      cases: listIfGiven(flags.case),
      defaultSubset: defaults.subset,
      trials: read.trials,
      shard: read.shard,
      onlyChanged: flags.onlyChanged,
    },
    limits: { tokens: read['token-budget'], cost: read['cost-budget'], concurrency: read.concurrency },
    cache: {
      mode: read.cache ?? defaults.cache ?? (command === 'baseline' ? 'refresh' : undefined),
      folder: flags.cacheDir,
      withoutSecrets: defaults.withoutSecrets,
    },
    resume: {
      folders: asList(flags.resume === true ? out : flags.resume || undefined),
      ifPossible: defaults.resumeIfPossible,
      notes: [],
    },
    control: { asControl: flags.asControl, path: flags.control },
    margin: read.margin,
  };
}

export const isHidden = ({ bank }: Pick<Case, 'bank'>, { revealHoldout }: Pick<Options, 'revealHoldout'>): boolean =>
  bank === 'holdout' && !revealHoldout;
