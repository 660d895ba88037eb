// The child process in which a JavaScript or TypeScript agent or grader runs. The first message names the function;
// each later one is a call of it.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Socket } from 'node:net';
import { pathToFileURL } from 'node:url';
import { describeThrown } from '../formats/thrown.js';
import { resolveReply, toJson, watchKeys } from './serialise.js';

type Exports = Record<string, unknown>;
type Message = { file: string; name: string } | { payload: { reply?: Exports }; cwd: string; watch?: string[] };

async function importFile(file: string): Promise<Exports> {
  if (!/\.[cm]?tsx?$/.test(file)) return (await import(/* webpackIgnore: true */ pathToFileURL(file).href)) as Exports;
  // Node's own type stripping fails on enums and on imports without an extension.
  const { createJiti } = await import('jiti');
  return createJiti(file, { tsconfigPaths: true }).import(file);
}

let lastFolder: string | undefined;
let call: (payload: unknown) => unknown;

async function load(file: string, name: string): Promise<object> {
  const exports = await importFile(file);
  // CommonJS exports arrive under `default`.
  const found = [exports[name], (exports.default as Exports | undefined)?.[name]].find(
    (each) => typeof each === 'function',
  );
  if (!found)
    throw new Error(
      `it exports no function as "${name}". It exports: ${Object.keys(exports).join(', ') || 'nothing'}. Name one as FILE#name.`,
    );
  call = found as typeof call;
  return {};
}

/** `watch` lists keys of a grader's reply. `used` tells which of them the grader looked at. */
async function handle(message: Message): Promise<object> {
  if (!('cwd' in message)) return load(message.file, message.name);
  const { payload, cwd, watch } = message;
  // The folder of the last call may be gone, and then even asking for it throws.
  if (cwd !== lastFolder || process.cwd() !== cwd) process.chdir(cwd);
  lastFolder = cwd;
  const used = watch && watchKeys(payload.reply, watch);
  return { value: await resolveReply(call(payload)), used };
}

const calls = new AsyncLocalStorage<{ answered: boolean }>();

// Work that a call left running may fail during a later call, which is not to blame for it. A rejection belongs to the
// call that rejected on Node 24, and to the call that made the promise on Node 20.
process.on('uncaughtException', (error) => {
  const late = calls.getStore()?.answered;
  console.error(...(late ? ['Left over from an earlier call:'] : []), error);
  if (!late) process.exit(1);
});

async function answer(line: string): Promise<string> {
  const message = JSON.parse(line) as Message;
  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  const state = { answered: false };
  try {
    const result = await ('cwd' in message ? calls.run(state, handle, message) : handle(message));
    return toJson({ ...result, seconds: seconds() });
  } catch (error) {
    return JSON.stringify({
      thrown: { ...describeThrown(error), stack: error instanceof Error ? error.stack : undefined },
      seconds: seconds(),
    });
  } finally {
    state.answered = true;
  }
}

const channel = new Socket({ fd: 3 }).setEncoding('utf8').on('close', () => process.exit());
let line = '';
// No message is sent until the last has been answered, so one ends where a chunk does.
channel.on('data', (chunk: string) => {
  line += chunk;
  if (!chunk.endsWith('\n')) return;
  void answer(line).then((text) => channel.write(`${text}\n`));
  line = '';
});
