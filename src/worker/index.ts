// The child process in which a JavaScript or TypeScript agent or grader runs. The first message names the function;
// each later one is a call of it.
import { Socket } from 'node:net';
import { pathToFileURL } from 'node:url';
import { describeThrown } from '../formats/thrown.js';

type Exports = Record<string, unknown>;
type Message = { file: string; name: string } | { payload: unknown; cwd: string };

async function importFile(file: string): Promise<Exports> {
  if (!/\.[cm]?tsx?$/.test(file)) return (await import(/* webpackIgnore: true */ pathToFileURL(file).href)) as Exports;
  // Node's own type stripping fails on enums and on imports without an extension.
  const { createJiti } = await import('jiti');
  return createJiti(file, { tsconfigPaths: true }).import(file);
}

let call: (payload: unknown) => unknown;

async function handle(message: Message): Promise<unknown> {
  if ('cwd' in message) {
    if (process.cwd() !== message.cwd) process.chdir(message.cwd);
    return call(message.payload);
  }
  const exports = await importFile(message.file);
  // CommonJS exports arrive under `default`.
  const found = [exports[message.name], (exports.default as Exports | undefined)?.[message.name]].find(
    (each) => typeof each === 'function',
  );
  if (!found)
    throw new Error(
      `it exports no function as "${message.name}". It exports: ${Object.keys(exports).join(', ') || 'nothing'}. Name one as FILE#name.`,
    );
  call = found as typeof call;
  return undefined;
}

async function answer(line: string): Promise<string> {
  const message = JSON.parse(line) as Message;
  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  try {
    return JSON.stringify({ value: await handle(message), seconds: seconds() });
  } catch (error) {
    return JSON.stringify({
      thrown: { ...describeThrown(error), stack: error instanceof Error ? error.stack : undefined },
      seconds: seconds(),
    });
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
