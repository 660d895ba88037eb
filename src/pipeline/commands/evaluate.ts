import * as z from 'zod';
import { ConfigError } from '../../io/errors.js';
import { asList } from '../../io/json.js';
import { oneOrMore, parseOr, strict } from '../../io/validate.js';
import type { Results } from '../../schema/results.js';
import type { Trial } from '../../schema/trial.js';
import { SUITE_OBJECT } from '../../suite/suite-object.js';
import { runSuite } from './run.js';

const text = z.string().optional();
const figure = z.number().optional();
const names = oneOrMore(z.string()).optional();

const optionsSchema = strict({
  subset: text,
  category: names,
  case: names,
  variant: text,
  trials: figure,
  concurrency: figure,
  tokenBudget: figure,
  costBudget: figure,
  thresholds: z.union([z.string(), z.looseObject({})]).optional(),
  baseline: text,
  out: text,
  resume: z.union([z.boolean(), oneOrMore(z.string())]).optional(),
  shard: text,
  cache: text,
  cacheDir: text,
  revealHoldout: z.boolean().optional(),
  asControl: z.boolean().optional(),
  control: text,
  signal: z.instanceof(AbortSignal).optional(),
  onTrial: z.custom<(trial: Trial) => void>((value) => typeof value === 'function', 'must be a function').optional(),
}).refine(({ resume, out }) => !resume || out, '`resume` needs `out`, where the trials are kept');

/** `run`, for a caller in the same process. */
export async function evaluateSuite(suite: string | object, given: object): Promise<Results> {
  const { signal, onTrial, ...options } = parseOr(
    optionsSchema,
    given,
    (message) => new ConfigError(`options: ${message}`),
  );
  const named = typeof suite === 'string' ? { suite } : { suite: SUITE_OBJECT, suiteObject: suite };
  // The call cache is files too.
  const cache = (options.out ?? options.cacheDir) === undefined ? 'off' : undefined;
  // The caller's own mistake comes back to it as it was thrown, once the run has stopped.
  const failure = new AbortController();
  const tell = (trial: Trial) => {
    try {
      onTrial?.(structuredClone(trial));
    } catch (error) {
      failure.abort(error);
    }
  };
  const { report, error } = await runSuite(
    { flags: { ...options, ...named, command: 'run' }, defaults: { cache } },
    { signal: AbortSignal.any([failure.signal, ...asList(signal)]), onTrial: onTrial && tell },
  );
  failure.signal.throwIfAborted();
  if (error !== undefined) throw new Error(report.results.findings[0]?.message);
  return report.results;
}
