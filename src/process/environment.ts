const runnersOwn = /^(INPUT_|ACTIONS_|STATE_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/;
/** Set inside a git hook, these would point a workspace's git commands at the user's own repository. */
const gitsOwn = /^GIT_(DIR|WORK_TREE|INDEX_FILE)$/;

/**
 * The environment for users' code: ours, less the Action's inputs and tokens and the files through which a step
 * instructs the runner. This prevents accidents; it is no sandbox.
 */
export function childEnvironment(extra: Record<string, string> = {}): NodeJS.ProcessEnv {
  const inherited = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !runnersOwn.test(name) && !gitsOwn.test(name)),
  );
  return { ...inherited, ...extra };
}
