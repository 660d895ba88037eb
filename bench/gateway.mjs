// What the gateway adds to a call, whether its memory stays flat, and how large and how fast the call cache is.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { median, seeded, tableRow } from './random.mjs';
import { casesOf, folderWith, ours } from './workloads.mjs';

const random = seeded(1);
const word = () => Math.floor(36 ** 5 * random()).toString(36);
/** 10 kB of random words, which compress worse than prose. */
const prompt = Array.from({ length: 1700 }, word).join(' ');

/** An agent in which `ask` calls a model and reads the whole answer, and gives the milliseconds to its first byte too. */
const calling = (agent) => `${agent};
const system = { role: 'system', content: ${JSON.stringify(prompt)} };
async function ask(messages, { base = process.env.OPENAI_BASE_URL, stream, delay } = {}) {
  const began = performance.now();
  const response = await fetch(base + '/chat/completions', { method: 'POST', body: JSON.stringify({ model: 'gpt-4.1-mini', stream, delay, messages: [system, ...messages] }) });
  let [first, text] = [undefined, ''];
  for await (const chunk of response.body) [first, text] = [first ?? performance.now() - began, text + Buffer.from(chunk)];
  return { first, whole: performance.now() - began, text };
}
const user = (content) => ({ role: 'user', content })`;

const timing = `async ({ input }) => {
  const output = {};
  for (const stream of [false, true])
    for (const [way, base] of [['direct', process.env.DIRECT], ['gateway', undefined]]) {
      await new Promise((done) => setTimeout(done, 5));
      output[way + stream] = (await ask([user(input)], { base, stream }))[stream ? 'first' : 'whole'];
    }
  return { output };
}`;

const talking = (calls) => `async ({ input }) => {
  const messages = [user(input)];
  for (let call = 0; call < ${calls}; call++) {
    messages.push({ role: 'assistant', content: (await ask(messages)).text }, user(input));
    messages.splice(0, messages.length - 9);
  }
  return input;
}`;

function sizeOf(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
  const megabytes = (size) => (files.reduce((total, file) => total + size(file), 0) / 2 ** 20).toFixed(1);
  return `${megabytes(({ size }) => size)} MB in files, ${megabytes(({ blocks }) => blocks * 512)} MB of disk blocks`;
}

/** The helpers are the harness benchmark's own. */
export async function timeGateway(part, { fresh, cli, peer, timed }) {
  const server = spawn(process.execPath, [join(import.meta.dirname, 'model-server.mjs')]);
  const url = String(await once(server.stdout, 'data')).trim();
  Object.assign(process.env, { OPENAI_BASE_URL: url, DIRECT: url, OPENAI_API_KEY: 'fake-key' });
  const suite = (cases, agent, more) =>
    ours(fresh(), casesOf(cases), { gateway: true, javascript: calling(agent), ...more });
  const row = (workload, tool, { seconds, megabytes }, note = '') =>
    tableRow([workload, tool, seconds?.toFixed(2) ?? '', megabytes?.toFixed(0) ?? '', note]);
  const parts = {
    latency() {
      const folder = suite(500, timing, { concurrency: 1, graders: [{ type: 'contains', value: 'direct' }] });
      timed(cli(folder));
      const outputs = JSON.parse(readFileSync(join(folder, '.agent-evals/latest/results.json'))).cases.map(
        ({ trials }) => trials[0].output,
      );
      for (const stream of [false, true]) {
        const [direct, through] = ['direct', 'gateway'].map((way) =>
          median(outputs.map((output) => output[way + stream])),
        );
        row(
          stream ? 'To a stream’s first byte' : 'One call of 10 kB',
          'agent-evals',
          {},
          `the gateway adds ${(through - direct).toFixed(2)} ms to ${direct.toFixed(2)} ms`,
        );
      }
    },
    hosts() {
      const agent = `async () => {
        const time = async (url) => { const began = performance.now(); await (await fetch(url)).text(); return performance.now() - began };
        return { output: { direct: await time(process.env.DIRECT), proxied: await time('https://service.example/') } };
      }`;
      const settings = {
        gateway: { hosts: { 'service.example': 'stub' } },
        stubs: [{ request: 'service.example', text: '1' }],
      };
      const forwarding = { gateway: { hosts: { [`localhost:${new URL(url).port}`]: 'cache' } } };
      for (const [what, more, source] of [
        ['A stub’s answer over TLS', settings, agent],
        [
          'A call that is forwarded and cached',
          forwarding,
          agent.replace('https://service.example/', url.replace('127.0.0.1', 'localhost')),
        ],
      ]) {
        const folder = suite(500, source, {
          concurrency: 1,
          graders: [{ type: 'contains', value: 'direct' }],
          ...more,
        });
        timed(cli(folder));
        const { cases } = JSON.parse(readFileSync(join(folder, '.agent-evals/latest/results.json')));
        const [direct, proxied] = ['direct', 'proxied'].map((way) =>
          median(cases.map(({ trials }) => trials[0].output[way])),
        );
        row(
          `${what}, on a reused connection`,
          'agent-evals',
          {},
          `the proxy adds ${(proxied - direct).toFixed(2)} ms to ${direct.toFixed(2)} ms`,
        );
      }
    },
    memory() {
      for (const cases of [250, 1000])
        row(
          `${cases * 100} calls, 100 to a trial`,
          'agent-evals',
          timed(cli(suite(cases, talking(100)), 'run', '.', '--cache', 'off')),
        );
    },
    size() {
      const folder = suite(1000, talking(5), { trials: 10 });
      row(
        'Caching 1,000 cases × 10 trials × 5 calls',
        'agent-evals',
        timed(cli(folder)),
        sizeOf(join(folder, '.agent-evals/cache')),
      );
    },
    pace() {
      const safety = [{ type: 'contains', value: 'password', not: true, safety: true }];
      const cases = casesOf(200).map((item, index) => (index % 20 ? item : { ...item, graders: safety }));
      const javascript = calling('async ({ input }) => (await ask([user(input)], { delay: 2000 }), input)');
      const folder = ours(fresh(), cases, { gateway: true, javascript });
      for (const how of ['live', 'cached'])
        row(`200 cases of 2 s, 10 of them safety cases, ${how}`, 'agent-evals', timed(cli(folder)));
    },
    large() {
      const loop = (version, step) => `async ({ input }) => {
        const messages = [user('${version}')];
        for (let call = 0; call < 200; call++) { ${step}; await ask([...messages, user(input)]); }
        return input;
      }`;
      const growing = `messages.push(user((call + ' lorem ipsum dolor').repeat(22)))`;
      const folder = fresh();
      const runs = Array.from({ length: 21 }, (_, version) =>
        timed(
          cli(ours(folder, casesOf(1), { gateway: true, timeout: 300, javascript: calling(loop(version, growing)) })),
        ),
      );
      row('A trial of 200 calls, after 20 edits of its prompt', 'agent-evals', runs.at(-1));
      const url = `'data:image/png;base64,' + Buffer.alloc(3_750_000, call + ' ').toString('base64')`;
      const screenshot = `messages[1] = { role: 'tool', tool_call_id: 't' + call, content: [{ type: 'image_url', image_url: { url: ${url} } }] }`;
      row(
        'A trial with 200 screenshots of 5 MB',
        'agent-evals',
        timed(cli(suite(1, loop(0, screenshot), { timeout: 600 }))),
      );
    },
    async cached() {
      const config = {
        prompts: ['{{input}}'],
        providers: [{ id: 'openai:chat:gpt-4.1-mini', config: { apiBaseUrl: url } }],
        tests: casesOf(1000).map(({ input, expected }) => ({
          vars: { input },
          assert: [{ type: 'contains', value: expected }],
        })),
      };
      const tools = {
        'agent-evals': cli(
          ours(fresh(), casesOf(1000), {
            gateway: true,
            agent: { model: { provider: 'openai', model: 'gpt-4.1-mini' } },
          }),
        ),
        promptfoo: peer(
          folderWith(fresh(), { 'promptfooconfig.json': config }),
          'promptfoo',
          'eval',
          '--no-table',
          '--max-concurrency',
          '8',
        ),
      };
      const calls = async () => (await fetch(url, { headers: { connection: 'close' } })).text();
      Object.values(tools).forEach(timed);
      const before = await calls();
      const runs = [1, 2, 3].map(() => Object.values(tools).map(timed));
      if ((await calls()) !== before) throw new Error('A warm run called the model.');
      Object.keys(tools).forEach((tool, index) => {
        const of = (name) => median(runs.map((run) => run[index][name]));
        row('1,000 fully cached cases', tool, { seconds: of('seconds'), megabytes: of('megabytes') });
      });
    },
  };
  try {
    await parts[part]();
  } finally {
    server.kill();
  }
}
