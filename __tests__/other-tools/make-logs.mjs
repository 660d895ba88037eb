// Runs real promptfoo or Inspect against a loopback model, and keeps what they wrote. README.md says how to start it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { startModel } from './model.mjs';

const [tool, program, longRuns] = process.argv.slice(2);
if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) throw new Error('Run this inside `unshare --net`.');

const here = import.meta.dirname;
const scratch = mkdtempSync(join(tmpdir(), 'other-tools-'));
for (const name of ['promptfooconfig.yaml', 'files.yaml', 'prompt.txt', 'capitals.py'])
  cpSync(join(here, name), join(scratch, name));
const model = await startModel();
const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  OPENAI_API_KEY: 'not-a-real-key',
  OPENAI_BASE_URL: model.url,
  PROMPTFOO_DISABLE_TELEMETRY: '1',
  PROMPTFOO_DISABLE_UPDATE: '1',
  PROMPTFOO_DISABLE_SHARING: '1',
  PROMPTFOO_DISABLE_REMOTE_GENERATION: '1',
};

const commands = {
  promptfoo: (out, repeats) => `eval --no-cache --no-table -j 1 --repeat ${repeats} --output ${out}/log.json`,
  inspect: (out, repeats) =>
    `eval capitals.py --model openai/small -M responses_api=false --epochs ${repeats} --max-samples 1 --display none --log-format json --log-dir ${out}`,
};

let child;
async function make(folder, name, repeats, behaviour, more = '') {
  model.behaviour = behaviour;
  mkdirSync(join(scratch, name));
  const words = `${commands[tool](name, repeats)} ${more}`.trim().split(' ');
  child = spawn(program, words, { cwd: scratch, env, stdio: 'inherit' });
  await once(child, 'close');
  // promptfoo writes no file when it is stopped, but exports what it has.
  if (tool === 'promptfoo' && name === 'cancelled')
    await once(
      spawn(program, ['export', 'eval', 'latest', '--output', `${name}/log.json`], { cwd: scratch, env }),
      'close',
    );
  const log = readdirSync(join(scratch, name)).find((file) => file.endsWith('.json'));
  const text = readFileSync(join(scratch, name, log), 'utf8')
    .replaceAll(scratch, '/project')
    .replace(/\/[\w./-]+\/(site-packages|node_modules|lib\/python3\.\d+)\//g, '/$1/');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${tool}-${name}.json`), `${JSON.stringify(JSON.parse(text))}\n`);
}

const refuse = (response) => response.writeHead(400).end('{"error":{"message":"The model is unwell."}}');
const logs = join(here, 'logs');
await make(logs, 'whole', 2, {});
await make(logs, 'errors', 1, { peru: refuse }, tool === 'inspect' ? '--no-fail-on-error' : '');
await make(logs, 'cancelled', 1, { peru: () => child.kill('SIGINT') });
if (tool === 'promptfoo') await make(logs, 'files', 1, {}, '--config files.yaml');
await make(longRuns, 'ten', 10, {});
await make(longRuns, 'three', 3, {});
await make(longRuns, 'three-broken', 3, { broken: true });
process.exit();
