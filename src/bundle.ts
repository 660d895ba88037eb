// The entry of dist/main. Each part is loaded when asked for, so the command line never loads GitHub's clients.
export { evaluate, loadGrader } from './index.js';

/** Only for a process of our own: the AI SDK prints its warnings to stdout, where `--json` prints too. */
function silenceSdkWarnings(): void {
  globalThis.AI_SDK_LOG_WARNINGS = false;
}

export async function cli(): Promise<void> {
  silenceSdkWarnings();
  await (await import('./cli/main.js')).main();
}

export async function action(): Promise<void> {
  silenceSdkWarnings();
  await (await import('./action/main.js')).main();
}

export const post = async (): Promise<void> => (await import('./action/post.js')).post();
