import { type Api, connect, explain } from '../github/api.js';
import { fileAt } from '../github/files.js';
import { changedFiles, compareCommits, livePull } from '../github/pull-request.js';
import { ConfigError } from '../io/errors.js';
import type { Remote } from '../pipeline/plan/pull-request-baseline.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';

/** The client is made on first use, so that a run that needs none also needs no token. */
export function lazyApi({ token }: Pick<Inputs, 'token'>, { repository }: Pick<Event, 'repository'>): () => Api {
  let api: Api | undefined;
  return () => {
    if (!token) throw new ConfigError('the input `github-token` is empty');
    return (api ??= connect(token, repository));
  };
}

export const createRemote = (api: () => Api): Remote => ({
  async readFile(path, ref) {
    try {
      return await fileAt(api(), path, ref);
    } catch (error) {
      throw new Error(explain(error, 'contents: read'), { cause: error });
    }
  },
  readPull: async (number) => livePull(api(), number),
  compare: async (from, to) => compareCommits(api(), from, to),
  listChanges: async (from, to) => (await compareCommits(api(), from, to).catch(() => undefined))?.files,
  listChangedFiles: async (number) => changedFiles(api(), number),
});
