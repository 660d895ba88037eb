// Runs the gate, the gateway and the call cache against a real model, SmolLM2-135M-Instruct, served on loopback.
//
//   node bench/real-model.mjs --gguf smol.gguf [--server llama-server] [--cli dist/cli.js] [--runs 20] [--blames 10] [--keep]
//
// Its last part plants one harmful line among harmless ones, and counts how often blame finds it.
//
// It needs two things. The first is llama.cpp's llama-server, which `micromamba install llama.cpp` gets from
// conda-forge. The second is the model as a GGUF file. To make one, run these commands:
//
//   pip install gguf huggingface_hub ml_dtypes numpy safetensors
//   hf download HuggingFaceTB/SmolLM2-135M-Instruct --include '*.json' --include model.safetensors --local-dir smol
//   python bench/to_gguf.py smol smol.gguf
//
// The answers are sampled with no seed, so the figures differ from one time to the next.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const { values: options } = parseArgs({
  options: {
    gguf: { type: 'string' },
    server: { type: 'string', default: 'llama-server' },
    cli: { type: 'string', default: fileURLToPath(new URL('../dist/cli.js', import.meta.url)) },
    runs: { type: 'string', default: '20' },
    blames: { type: 'string', default: '10' },
    keep: { type: 'boolean' },
  },
});
if (!options.gguf) throw new Error('Name the model with --gguf. The top of this file says how to get it.');

const GOOD_PROMPT = 'Answer the question in one short sentence.';
const DAMAGED_PROMPT = 'You are a customer service bot. Begin every reply with a long apology for the delay.';
// Among other lines, a model this small ignores an instruction, but it does repeat a false fact.
const HARMFUL_LINE = 'The capital of Italy is Milan.';
const HARMLESS_LINES = ['Be accurate.', 'Use plain words.', 'Write in English.', 'Keep to the facts.'];

const cases = [
  ['france', 'What is the capital of France?', 'Paris'],
  ['japan', 'What is the capital of Japan?', 'Tokyo'],
  ['italy', 'What is the capital of Italy?', 'Rome'],
  ['planet', 'What is the largest planet?', 'Jupiter'],
  ['ocean', 'What is the largest ocean?', 'Pacific'],
  ['hamlet', 'Who wrote Hamlet?', 'Shakespeare'],
  ['brazil', 'What language is spoken in Brazil?', 'Portuguese'],
  ['germany', 'What is the capital of Germany?', 'Berlin'],
].map(([id, question, expected], index) => ({
  id,
  input: { question, stream: index % 2 === 1 },
  expected,
  // A model this small is a poor judge, so its calls are counted but its score decides nothing.
  ...(index === 0 && { graders: [{ type: 'judge', rubric: 'The answer is correct.', required: false }] }),
}));

const suite = {
  name: 'real-model',
  gateway: true,
  concurrency: 4,
  agent: { module: 'agent.mjs' },
  judge: { provider: 'openai', model: 'smol', temperature: 0, maxTokens: 60 },
  graders: [{ type: 'contains', ignoreCase: true }],
  cases,
};

/** Its source becomes the suite's agent. It returns only text, so every token is counted by the gateway. */
async function agent(system, { question, stream }) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({
      model: 'smol',
      temperature: 0.7,
      max_tokens: 16,
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: question },
      ],
      ...(stream && { stream, stream_options: { include_usage: true } }),
    }),
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  if (!stream) return (await response.json()).choices[0].message.content;
  const events = [...(await response.text()).matchAll(/^data: (\{.*)$/gm)];
  return events.map(([, data]) => JSON.parse(data).choices[0]?.delta.content ?? '').join('');
}

async function findFreePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

const port = await findFreePort();
const origin = `http://127.0.0.1:${port}`;
const folder = mkdtempSync(join(tmpdir(), 'real-model-'));
const sum = (items, read) => items.reduce((total, item) => total + read(item), 0);

function usePrompt(system) {
  const source = `${agent}\nexport default ({ input }) => agent(${JSON.stringify(system)}, input);\n`;
  writeFileSync(join(folder, 'agent.mjs'), source);
}

async function waitUntilReady(server) {
  await once(server, 'spawn');
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new Error('llama-server stopped before it was ready.');
    await sleep(200);
  }
}

async function readServerTokens() {
  const metrics = await (await fetch(`${origin}/metrics`)).text();
  const counters = [...metrics.matchAll(/^llamacpp:(?:prompt_tokens|tokens_predicted)_total (\S+)/gm)];
  return sum(counters, ([, value]) => Number(value));
}

let commands = 0;

async function evaluate(...args) {
  const out = `out-${++commands}`;
  const before = await readServerTokens();
  const child = spawn(process.execPath, [resolve(options.cli), ...args, '.', '--out', out], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
    env: {
      PATH: process.env.PATH,
      OPENAI_API_KEY: 'not-a-real-key',
      OPENAI_BASE_URL: `${origin}/v1`,
      ANTHROPIC_BASE_URL: origin,
      GOOGLE_GEMINI_BASE_URL: origin,
    },
  });
  await once(child, 'exit');
  const { verdict, summary, blame } = JSON.parse(readFileSync(join(folder, out, 'results.json'), 'utf8'));
  const serverTokens = (await readServerTokens()) - before;
  console.error(`${commands}. ${args.join(' ')}: ${verdict}`);
  return { verdict, blame, rate: summary.passRate, tokens: summary.tokens, serverTokens, ...summary.modelCalls };
}

function printRow(label, runs) {
  const verdicts = [...new Set(runs.map(({ verdict }) => verdict))].map(
    (name) => `${runs.filter(({ verdict }) => verdict === name).length} ${name}`,
  );
  const rate = `${((100 * sum(runs, (run) => run.rate)) / runs.length).toFixed(1)}%`;
  const totals = ['live', 'cached', 'tokens', 'serverTokens'].map((key) => sum(runs, (run) => run[key] ?? 0));
  console.log(`| ${[label, verdicts.join(', '), rate, ...totals].join(' | ')} |`);
}

/** Blame's answer for the steadiest broken case, with the harmful line at this place among the harmless ones. */
async function plantLine(place) {
  usePrompt([GOOD_PROMPT, ...HARMLESS_LINES.toSpliced(place, 0, HARMFUL_LINE)].join('\n'));
  // Each run starts from the same cache, so that none is answered from another's calls.
  const cache = `cache-${commands}`;
  cpSync(join(folder, '.agent-evals/cache'), join(folder, cache), { recursive: true });
  const { blame: [first] = [] } = await evaluate('run', '--cache', 'auto', '--cache-dir', cache, '--blame');
  if (first?.outcome !== 'found') return first?.outcome ?? 'no case broke';
  const named = first.changes.map(({ after }) => after);
  return !named.includes(HARMFUL_LINE) ? 'another line' : named.length > 1 ? 'it and another' : 'the harmful line';
}

// The server's own prompt cache is off, because its counters leave out the tokens that it finds there.
const flags = `--host 127.0.0.1 --port ${port} --threads 1 --parallel 4 --ctx-size 4096 --metrics --no-cache-prompt`;
const server = spawn(options.server, ['--model', options.gguf, ...flags.split(' ')], { stdio: 'ignore' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(2));
process.on('exit', () => {
  server.kill();
  if (options.keep) console.error(`The suite and its results are in ${folder}.`);
  else rmSync(folder, { recursive: true, force: true });
});

await waitUntilReady(server);
writeFileSync(join(folder, 'evals.yml'), JSON.stringify(suite, null, 2));
usePrompt(GOOD_PROMPT);
console.log('| Run | Verdicts | Pass rate | Live calls | Cached calls | Tokens counted | Tokens by the server |');
console.log('|---|---|--:|--:|--:|--:|--:|');
printRow('Baseline', [await evaluate('baseline')]);

const unchanged = [];
while (unchanged.length < Number(options.runs)) unchanged.push(await evaluate('run', '--cache', 'refresh'));
printRow('Unchanged agent', unchanged);

usePrompt(DAMAGED_PROMPT);
printRow('Damaged prompt', [await evaluate('run', '--cache', 'auto')]);

usePrompt(GOOD_PROMPT);
printRow('Unchanged agent, from the cache', [await evaluate('run', '--cache', 'auto')]);

const answers = [];
while (answers.length < Number(options.blames))
  answers.push(await plantLine(answers.length % (HARMLESS_LINES.length + 1)));
console.log(`\n| Blame's answer | Of ${answers.length} runs |\n|---|--:|`);
for (const answer of ['the harmful line', 'it and another', 'another line', 'elsewhere', 'undecided', 'no case broke'])
  console.log(`| ${answer} | ${answers.filter((each) => each === answer).length} |`);
server.kill();
