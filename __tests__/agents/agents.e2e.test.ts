import { expect, onTestFinished, test, vi } from 'vitest';
import { echo, echoCases, firstTrial, isRunning, lines, messages, suite, testOnPosix } from '../support/project.js';
import { listen } from '../support/server.js';

const script = (source, more = {}, settings = {}) =>
  suite(echo, { agent: { command: [process.execPath, '-e', source], ...more }, ...settings });
const python = (source, settings = {}) =>
  suite(echo, { agent: { python: 'agent.py:run' }, ...settings }, { 'evals/agent.py': source });

test('the request holds the input and the environment, and nothing that gives the answer away', async () => {
  const cases = [
    { id: 7, category: 'k', input: 'q', environment: { a: 1 }, expected: 'q', reference: 'q', metadata: { x: 1 } },
  ];
  const demo = suite('(request) => (note(request), "q")', { cases, trials: 2, concurrency: 1 });
  await demo.run();
  expect(demo.rows('calls.log')).toEqual(
    [1, 2].map((trial) => ({ id: '7', category: 'k', input: 'q', environment: { a: 1 }, trial, workspace: null })),
  );
});

test('TypeScript loads with enums, bare imports and .js that means .ts', async () => {
  const demo = suite(
    echo,
    { agent: { module: 'agent.ts#answer' } },
    {
      'evals/agent.ts': `import { Start } from './start'; import { end } from './end.js'; export const answer = (): string => Start.Hel + end;`,
      'evals/start.ts': `export enum Start { Hel = 'hel' }`,
      'evals/end.ts': `export const end: string = 'lo';`,
    },
  );
  expect((await demo.cliJson('run')).verdict).toBe('pass');
});

test('CommonJS loads, and a missing export is named', async () => {
  const run = (module) =>
    suite(echo, { agent: { module } }, { 'evals/agent.cjs': 'module.exports = { go: (r) => r.input }' }).run();
  expect((await run('agent.cjs#go')).verdict).toBe('pass');
  expect(messages(await run('agent.cjs#run'))).toContain('exports no function as "run"');
});

test('workers are used again, and no more run at once than the concurrency', async () => {
  const demo = suite('async ({ input }) => (note(process.pid), await sleep(20), input)', {
    cases: echoCases(12),
    concurrency: 3,
  });
  await demo.run();
  expect(demo.rows('calls.log')).toHaveLength(12);
  expect(new Set(demo.rows('calls.log')).size).toBeLessThanOrEqual(3);
});

test('a slow trial holds up no other', async () => {
  const agent = `async ({ id, input }) => { note(id); while (id === 'c0' && !fs.readFileSync('../calls.log', 'utf8').includes('c9')) await sleep(10); return input }`;
  expect((await suite(agent, { cases: echoCases(10), timeout: 60 }).run()).verdict).toBe('pass');
});

test('prints cannot corrupt a reply, and are kept as the trial’s log', async () => {
  const noisy = [
    suite(`({ input }) => (fs.writeSync(1, '{"value":"forged"}\\n'), input)`),
    python(
      'import os\nprint("loading")\nasync def run(r):\n    os.write(1, b\'{"value":"forged"}\\n\')\n    return r["input"]',
    ),
  ];
  for (const demo of noisy) {
    expect((await demo.run()).verdict).toBe('pass');
    expect(demo.rows('out/trials.jsonl')[0].log).toContain('forged');
  }
});

test('a Python agent imports its neighbours, and returns dataclasses and any script', async () => {
  const demo = python(
    'from dataclasses import dataclass\nfrom words import word\n@dataclass\nclass R:\n    output: str\n    tokens: int\ndef run(r): return R(word + " 世界 🎉", 3)',
  );
  expect(firstTrial(await demo.write({ 'evals/words.py': 'word = "hello"' }).run())).toMatchObject({
    status: 'pass',
    output: 'hello 世界 🎉',
    tokens: 3,
  });
});

test('a crash fails its trial alone, and the next gets a new worker', async () => {
  const agent = `({ id, input }) => { if (id === 'c0') process.exit(3); if (id === 'c1') throw new TypeError('bug'); return input }`;
  const { cases } = await suite(agent, { cases: echoCases(3), concurrency: 1 }).run();
  expect(cases.map(({ trials }) => trials[0].grades[0])).toEqual([
    { name: 'completed', pass: false, reason: 'the process exited with code 3' },
    { name: 'completed', pass: false, reason: 'TypeError: bug' },
    { name: 'contains', pass: true },
  ]);
});

test('infrastructure errors are tried again under the same trial number', async () => {
  const agents = [
    suite(
      `({ input, trial }) => { if (!globalThis.failed) throw globalThis.failed = Object.assign(new Error('busy'), { status: 503 }); return input + trial }`,
    ),
    python(
      'tries = []\nclass Busy(Exception):\n    status_code = 429\ndef run(r):\n    tries.append(1)\n    if len(tries) == 1: raise Busy()\n    if len(tries) == 2: raise ConnectionResetError()\n    return "hello" + str(r["trial"])',
    ),
    script(`if (!fs.existsSync('tried')) { fs.writeFileSync('tried', ''); process.exit(75) } console.log('hello1')`),
  ];
  for (const demo of agents)
    expect((await demo.run()).cases[0].trials).toMatchObject([{ status: 'pass', output: 'hello1' }]);
});

test('agents do not inherit the Action’s token or the runner’s files', async () => {
  const hidden = {
    'INPUT_GITHUB-TOKEN': 'a',
    ACTIONS_RUNTIME_TOKEN: 'b',
    GITHUB_ENV: 'c',
    GITHUB_OUTPUT: 'd',
    GITHUB_PATH: 'e',
    GITHUB_STATE: 'f',
    GITHUB_STEP_SUMMARY: 'g',
  };
  for (const demo of [
    suite('() => ({ output: Object.keys(process.env).filter((n) => /^(INPUT|ACTIONS|GITHUB|MINE)/.test(n)) })'),
    script(
      'console.log(JSON.stringify(Object.keys(process.env).filter((n) => /^(INPUT|ACTIONS|GITHUB|MINE)/.test(n))))',
      { format: 'json' },
    ),
  ]) {
    expect(firstTrial(await demo.cliJson('run', { ...hidden, MINE: '1' })).output).toEqual(['MINE']);
  }
});

test('a command reads the request until stdin closes, and a reply in the file wins', async () => {
  expect((await script('console.log(JSON.parse(fs.readFileSync(0)).input)').run()).verdict).toBe('pass');
  expect(
    firstTrial(
      await script(
        `console.log('noise'); fs.writeFileSync(process.env.AGENT_EVALS_REPLY, '{"output":"hello","tokens":4}')`,
      ).run(),
    ),
  ).toMatchObject({ output: 'hello', tokens: 4 });
  expect(firstTrial(await script('console.log("hello")', { format: 'json' }).run())).toMatchObject({
    status: 'error',
    error: expect.stringContaining('not JSON'),
  });
  expect(firstTrial(await script('console.log("hello"); process.exit(1)').run()).status).toBe('fail');
});

testOnPosix('an input fills in an argument, and never reaches a shell', async () => {
  const input = '$(touch hacked); `touch hacked` {{suite}} $&';
  const cases = [{ input, expected: input }];
  const listed = suite(echo, {
    agent: { command: ['echo', '{{input}}'] },
    cases,
    graders: [{ type: 'equals' }, { type: 'shell', cmd: 'test "{{input}}" = "{""{input}}"' }],
  });
  expect([(await listed.run()).verdict, listed.has('evals/hacked')]).toEqual(['pass', false]);
  expect(firstTrial(await suite(echo, { agent: { command: 'echo {{input}}' }, cases }).run()).output).toBe('{{input}}');
});

test('a program that is not installed stops the run', async () => {
  const results = await suite(echo, {
    agent: { command: ['no-such-program'] },
    cases: echoCases(20),
    concurrency: 1,
  }).run();
  expect([results.verdict, results.summary.trials, messages(results)]).toEqual([
    'error',
    1,
    expect.stringContaining('could not be started'),
  ]);
});

testOnPosix.each(['module', 'command'])(
  'a timeout kills the whole tree of a %s agent, also what left its process group',
  async (kind) => {
    const body = `for (const detached of [false, true]) fs.appendFileSync('../calls.log', require('child_process').spawn('sleep', ['300'], { detached }).pid + '\\n'); for (;;);`;
    const demo =
      kind === 'command'
        ? script(body, {}, { timeout: 2 })
        : suite(
            echo,
            { agent: { module: 'a.cjs' }, timeout: 2 },
            { 'evals/a.cjs': `const fs = require('fs'); module.exports = () => { ${body} }` },
          );
    expect(firstTrial(await demo.run()).grades).toEqual([
      { name: 'completed', pass: false, reason: 'timed out after 2 s' },
    ]);
    expect(demo.rows('calls.log')).toHaveLength(2);
    await expect.poll(() => demo.rows('calls.log').filter(isRunning), { timeout: 10_000 }).toEqual([]);
  },
);

test('a reply over 16 MB, or nested too deep, fails its trial', async () => {
  for (const demo of [
    suite(`() => 'x'.repeat(17 << 20)`),
    script(`for (let i = 0; i < 20; i++) process.stdout.write('x'.repeat(1 << 20))`),
  ]) {
    expect(firstTrial(await demo.run())).toMatchObject({
      status: 'fail',
      grades: [{ reason: expect.stringContaining('over the limit of 16 MB') }],
    });
  }
  expect(
    firstTrial(await suite(`() => JSON.parse('['.repeat(200) + ']'.repeat(200))`).run()).grades[0].reason,
  ).toContain('nested more than 100');
});

test('an agent CLI’s final event is trusted over its exit code', async () => {
  const run = (events, exit = 0, graders = [{ type: 'contains' }]) =>
    script(
      `process.stdout.write(${JSON.stringify(lines(events))}); process.exitCode = ${exit}`,
      { format: 'claude' },
      { graders, retries: 0 },
    ).run();
  const result = { type: 'result', subtype: 'success', result: 'hello', usage: { input_tokens: 5, output_tokens: 1 } };
  const fired = {
    type: 'assistant',
    message: { role: 'assistant', content: [{ type: 'tool_use', id: '1', name: 'Skill', input: { skill: 'pdf' } }] },
  };
  expect(await run([{ ...result, is_error: true }])).toMatchObject({ verdict: 'error', summary: { tokens: 6 } });
  expect(firstTrial(await run([{ ...result, is_error: true, api_error_status: 529 }])).status).toBe('error');
  expect(firstTrial(await run([fired])).grades[0].reason).toContain('no final claude event');
  expect(
    (
      await run([fired, { ...result, subtype: 'error_max_turns', is_error: true }], 1, [
        { type: 'skill', value: 'pdf' },
      ])
    ).verdict,
  ).toBe('pass');
});

test('an HTTP agent is posted the request, survives a lost connection, and its headers reach no output', async () => {
  vi.stubEnv('SHOP_ACCESS', 'value-from-the-environment');
  let tries = 0;
  const server = await listen(({ json, headers }) =>
    tries++
      ? { body: { data: { text: `${json.input} ${headers.authorization} ${headers['x-team']}` } } }
      : { drop: true },
  );
  onTestFinished(server.close);
  const http = {
    url: server.url,
    headers: { Authorization: 'Bearer ${SHOP_ACCESS}', 'X-Team': 'written-in-the-file' },
  };
  const results = await suite(echo, { agent: { http, fields: { output: 'data.text' } } }).run();
  expect(firstTrial(results)).toMatchObject({ status: 'pass', output: 'hello Bearer [redacted] [redacted]' });
  expect(messages(await suite(echo, { agent: { http: `${server.url}/\${UNSET}` } }).run())).toContain(
    '${UNSET}, which is not set',
  );
});

test('turns are sent one after another, and what was done adds up', async () => {
  const demo = suite(
    `({ input }) => (note(input), { output: 'hello ' + input.length, toolCalls: ['t' + input.length], tokens: 2 })`,
    { cases: [{ turns: ['a', 'b'], expected: 'hello 3' }] },
  );
  expect(firstTrial(await demo.run())).toMatchObject({ status: 'pass', tools: ['t1', 't3'], tokens: 4 });
  expect(demo.rows('calls.log')[1]).toEqual([
    { role: 'user', content: 'a' },
    { role: 'assistant', content: 'hello 1' },
    { role: 'user', content: 'b' },
  ]);
});

test('recorded rows are all planned trials, and a case with none is an error', async () => {
  const replies = lines([
    { id: 'c0', output: 'text 0' },
    { id: 'c0', output: 'no' },
  ]);
  const results = await suite(
    echo,
    { agent: { recorded: 'r.jsonl' }, cases: echoCases(2) },
    { 'evals/r.jsonl': replies },
  ).run();
  expect([results.verdict, results.cases.map(({ trials }) => trials.map(({ status }) => status))]).toEqual([
    'error',
    [['pass', 'fail'], ['error']],
  ]);
});

test('recorded rows that stand for the cases bring what they expect', async () => {
  const results = await suite(
    echo,
    { agent: { recorded: 'r.csv' }, cases: undefined, graders: [{ type: 'equals' }] },
    { 'evals/r.csv': 'ID;Expected;Output\na;007;007\nb;Oslo;Rome\n' },
  ).run();
  expect(results.cases.map(({ trials }) => trials[0].status)).toEqual(['pass', 'fail']);
});
