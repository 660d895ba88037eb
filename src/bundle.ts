// The entry of dist/main. Each part is loaded when asked for, so the command line never loads GitHub's clients.
export { loadGrader } from './index.js';

export const cli = async (): Promise<void> => (await import('./cli/main.js')).main();
export const action = async (): Promise<void> => (await import('./action/main.js')).main();
export const post = async (): Promise<void> => (await import('./action/main.js')).post();
