import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { errorMessage } from '../io/errors.js';
import { valueAt } from '../io/json.js';
import { clip } from '../io/text.js';

export interface Repository {
  owner: string;
  repo: string;
}

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repository: Repository;
}

const TIMEOUT_MS = 30_000;
const RETRIES = 3;
const MAX_RETRY_WAIT_SECONDS = 60;

export function connect(token: string, repository: Repository): Api {
  const octokit = getOctokit(token, {
    log: { debug: () => undefined, info: () => undefined, warn: () => undefined, error: () => undefined },
  });
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  return { octokit, repository };
}

export const httpStatus = (error: unknown): number => Number(valueAt(error, 'status') ?? 500);

const header = (error: unknown, name: string): number => Number(valueAt(error, `response.headers.${name}`) ?? NaN);

/** Seconds to wait for a rate limit to lift; NaN where the error is no rate limit. */
function rateWait(error: unknown): number {
  const asked = header(error, 'retry-after');
  return Number.isNaN(asked) && header(error, 'x-ratelimit-remaining') === 0
    ? header(error, 'x-ratelimit-reset') - Date.now() / 1000
    : asked;
}

/**
 * Tries again after a server error, a lost connection or a short rate limit. A write that seemed to fail may have been
 * made, so `work` is told when it is a repeat, and then looks before it writes.
 */
export async function retrying<T>(work: (repeat: boolean) => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await work(tries > 0);
    } catch (error) {
      const status = httpStatus(error);
      const asked = rateWait(error);
      const passing = status >= 500 || status === 429 || (status === 403 && !Number.isNaN(asked));
      if (!passing || tries === RETRIES || asked > MAX_RETRY_WAIT_SECONDS) throw error;
      await sleep(1000 * (Number.isNaN(asked) ? 0.5 * 2 ** tries : asked));
    }
  }
}

/** Why a request failed, with the permission that it needs where that is the likely cause. */
export function explain(error: unknown, permission: string): string {
  const refused =
    [403, 404].includes(httpStatus(error)) &&
    Number.isNaN(rateWait(error)) &&
    !/rate limit|abuse detection/i.test(errorMessage(error));
  const told = clip(errorMessage(error).replace(/ - https:\S+$/, ''), 200);
  return refused
    ? `${told}. The job needs the permission \`${permission}\`; the token of a fork’s pull request is always read-only.`
    : `${told}.`;
}
