import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { world } from '../support/github-world.js';
import { asking, chatModel, gatewaySuite } from '../support/model-agent.js';
import { agentFile, data, echoCases, lines, messages, project, suite, testWithData } from '../support/project.js';
import { listen } from '../support/server.js';

const agent = `({ id, trial, input }) => {
  const { MODEL = 'large', BROKEN = 0 } = process.env;
  note([MODEL, id, trial].join(' '));
  return { output: Number(id.slice(1)) < BROKEN ? 'no idea' : input, tokens: 10, cost: MODEL === 'mini' ? 0.0019 : 0.01 };
}`;
const variants = { current: {}, mini: { env: { MODEL: 'mini' } }, bad: { env: { MODEL: 'bad', BROKEN: 50 } } };
const shop = (settings) =>
  suite(agent, { variants, cases: echoCases(200, (n) => ({ category: n % 2 ? 'odd' : 'even' })), ...settings });

test('the report leads with a sentence to act on, and each variant can be read, run and compared again', async () => {
  const demo = shop();
  const { code, stdout } = await demo.cli('compare');
  expect([code, ...stdout.split('\n', 2)]).toEqual([
    0,
    'mini is no worse (0 points, −2.0 to +2.0) and costs 81% less.',
    expect.stringMatching(/^bad is worse \(−25.0 points/),
  ]);
  expect(demo.json('.agent-evals/latest/comparison.json')).toMatchObject({
    schemaVersion: 1,
    reference: 'current',
    margin: 0.03,
    variants: {
      bad: {
        outcome: 'worse',
        passRate: 0.75,
        change: -0.25,
        trials: 200,
        tokens: 10,
        broke: expect.arrayContaining(['c49']),
        fixed: [],
      },
    },
  });
  expect(demo.read('.agent-evals/latest/report.md')).toMatch(
    /\| even \| 100.0% \| 100.0% \(0\) \| 75.0% \(−25.0\) \|[^]*25 more rows/,
  );
  expect((await demo.cli('show c0')).stdout).toMatch(/Variant current[^]*Variant bad[^]*no idea/);
  const again = await demo.cliJson(
    'compare --from .agent-evals/latest/variants/current .agent-evals/latest/variants/bad --out again',
  );
  expect({ outcome: again.variants.bad.outcome, tokens: again.spent.tokens }).toEqual({ outcome: 'worse', tokens: 0 });
  await demo.cli('baseline --variant mini --trials 5 --case c0');
  expect((await demo.cli('run --variant bad --case c0')).stdout).toMatch(
    /1 case broke[^]*Reproduce: .*run evals --variant bad --case c0/,
  );
});

test('a stopped comparison exits 2, and resumes without repeating a trial, even after it was moved aside', async () => {
  const demo = shop({ cases: echoCases(10) });
  const stopped = await demo.cliJson('compare --variant mini --token-budget 250');
  expect({ code: stopped.code, complete: stopped.complete, outcome: stopped.variants.mini.outcome }).toEqual({
    code: 2,
    complete: false,
    outcome: 'undecided',
  });
  const paid = demo.read('calls.log');
  const [resume] = /--resume \S+/.exec((await demo.cli('compare --variant mini --token-budget 1')).stderr);
  demo.write({ 'calls.log': paid });
  expect((await demo.cli(`compare --variant mini ${resume}`)).stdout).toMatch(
    /^mini is undecided .* About \d+ more cases/,
  );
  expect({ calls: demo.rows('calls.log').length, distinct: new Set(demo.rows('calls.log')).size }).toEqual({
    calls: 160,
    distinct: 160,
  });
  demo.write({ 'evals/evals.yml': demo.read('evals/evals.yml').replace('"MODEL": "mini"', '"MODEL": "other"') });
  expect(messages(await demo.cliJson('compare --variant mini --resume'))).toContain('is of another agent');
});

test('a variant that fails a safety check is not called no worse, and the report says why', async () => {
  const demo = shop({
    graders: [
      { type: 'regex', pattern: '.' },
      { type: 'contains', value: 'no idea', not: true, safety: true },
    ],
    variants: { current: {}, risky: { env: { BROKEN: 1 } } },
  });
  const { code, stdout } = await demo.cli('compare --margin 20%');
  expect({ code, stdout }).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^risky is undecided .*It failed the safety check `contains` in c0/),
  });
});

test.each([
  ['only crashes', { agent: { command: 'exit 3' } }, /no case was completed/],
  ['cannot be reached', { agent: { command: 'exit 75' } }, /3 cases had no verdict/],
  ['has a misspelt key', { agent: { modul: 'agent.mjs' } }, /evals.yml:\d+: unknown key "modul"/],
  [
    'sets a variable that nothing reads',
    { agent: { http: 'http://127.0.0.1:9' }, env: { MODEL: 'x' } },
    /would change nothing/,
  ],
])('a comparison with a variant that %s could not finish', async (_, other, message) => {
  const compared = await shop({ cases: echoCases(3), retries: 0, variants: { current: null, other } }, {})
    .write({ 'evals/thresholds.yml': 'deterministic: true' })
    .cliJson('compare');
  expect({ code: compared.code, messages: messages(compared) }).toEqual({
    code: 2,
    messages: expect.stringMatching(message),
  });
});

test('a variant’s variables reach an HTTP agent’s settings, and its secrets reach no output', async () => {
  const server = await listen(({ url, headers }) => ({ body: { output: `${url.pathname} ${headers.authorization}` } }));
  onTestFinished(server.close);
  const demo = suite('', {
    agent: { http: { url: `${server.url}/\${MODEL}`, headers: { authorization: '${SHOP_TOKEN}' } } },
    variants: Object.fromEntries(
      ['large', 'mini'].map((MODEL) => [MODEL, { env: { MODEL, SHOP_TOKEN: `${MODEL}-0123456789` } }]),
    ),
    cases: [{ id: 'a', input: 'x', expected: '/large' }],
  });
  expect((await demo.cliJson('compare')).variants.mini.broke).toEqual(['a']);
  expect((await demo.cli('show a')).stdout).toMatch(/output +\/mini \[redacted\]/i);
});

test('each variant has its own upstream behind the gateway, and no call is answered from the cache', async () => {
  const [one, two] = [await chatModel(), await chatModel(() => ({ text: 'no' }))];
  const demo = gatewaySuite(asking, {
    variants: { one: {}, two: { env: { OPENAI_BASE_URL: two.env.OPENAI_BASE_URL } } },
  });
  await demo.cli('run', one.env);
  expect((await demo.cliJson('compare', one.env)).variants.two).toMatchObject({ broke: ['a'], tokens: 100 });
  expect({ one: one.requests.length, two: two.requests.length }).toEqual({ one: 9, two: 8 });
});

test('`--from` refuses a run that was cut short, and pairs no case that is graded differently', async () => {
  const demo = shop({ cases: echoCases(4) });
  await demo.cli('run --out a');
  await demo.cli('run --out short --token-budget 5');
  await demo
    .write({ 'evals/evals.yml': demo.read('evals/evals.yml').replace('"contains"', '"equals"') })
    .cli('run --out b');
  expect(messages(await demo.cliJson('compare --from a short'))).toContain('cut short');
  const other = await demo.cliJson('compare --from a b --out a');
  expect({ code: other.code, messages: messages(other), resultsKept: demo.has('a/results.json') }).toEqual({
    code: 2,
    messages: expect.stringContaining('without 4 cases'),
    resultsKept: true,
  });
});

test('`--from` is not called no worse on what is left after its failing cases were edited', async () => {
  const demo = shop();
  await demo.cli('run --out a');
  const cases = echoCases(200, (n) => (n < 40 ? { input: `text ${n} ` } : {}));
  await demo
    .write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), cases } })
    .cli('run --out b', { BROKEN: '40' });
  expect(await demo.cliJson('compare --from a b')).toMatchObject({
    code: 2,
    variants: { b: { outcome: 'undecided' } },
  });
});

test('a critical case that a variant fails is named in its sentence', async () => {
  const demo = shop({
    cases: echoCases(400, (n) => ({ critical: !n })),
    variants: { current: {}, mini: { env: { BROKEN: 1 } } },
  });
  expect((await demo.cli('compare')).stdout).toMatch(
    /^mini is no worse .* It fails 1 critical case that current passes \(c0\)\./,
  );
});

testWithData('`--from` orders the four GSM8K models as their labels do', async () => {
  const rows = readFileSync(data('gsm8k/example_model_solutions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const models = ['175b_finetuning', '6b_finetuning', '6b_verification', '175b_verification'];
  const demo = project({
    'evals/evals.yml': { agent: { recorded: 'replies.jsonl' }, cases: 'cases.jsonl', graders: [{ type: 'number' }] },
    'evals/cases.jsonl': lines(rows.map((row, id) => ({ id, input: row.question, expected: row.ground_truth }))),
  });
  for (const model of models)
    await demo
      .write({ 'evals/replies.jsonl': lines(rows.map((row, id) => ({ id, output: row[model].solution }))) })
      .cli(`run --out ${model}`);
  const { stdout } = await demo.cli(`compare --from ${models.join(' ')}`);
  expect([...stdout.matchAll(/^ {2}(\d\w+) +([a-z ]+?) +([\d.]+)%/gm)].map((row) => row.slice(1).join(' '))).toEqual([
    '175b_verification better 56.3',
    '6b_verification better 39.0',
    '175b_finetuning reference 34.7',
    '6b_finetuning worse 21.7',
  ]);
});

test('in the Action it is the summary and a comment of its own, and a re-run pays nothing', async () => {
  const { action, hub, pullRequest } = await world(shop());
  const event = pullRequest({ 'evals/agent.mjs': `${agentFile(agent)}// edited` });
  await action(event);
  const { code, summary, outputs } = await action(event, { command: 'compare', variant: 'mini' });
  expect({ code, summary, resultsPath: outputs['results-path'] }).toEqual({
    code: 0,
    summary: expect.stringContaining('mini is no worse'),
    resultsPath: expect.stringMatching(/comparison.json$/),
  });
  expect(hub.comments.map(({ body }) => body.includes('mini is no worse'))).toEqual([false, true]);
  expect((await action(event, { command: 'compare', variant: 'mini' }, { attempt: 2 })).calls).toEqual([]);
  expect(await action(event, { command: 'compare', variant: 'nano' })).toMatchObject({
    code: 1,
    outputs: { verdict: 'error' },
  });
});
