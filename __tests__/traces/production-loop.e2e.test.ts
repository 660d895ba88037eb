import { expect, onTestFinished, test } from 'vitest';
import { filesIn, sections } from '../support/docs.js';
import { fakeModel, good, shown } from '../support/fake-model.js';
import { echo, lines, messages, project, range, suite } from '../support/project.js';
import { listen } from '../support/server.js';

test('a trace with bad feedback becomes a case that fails for the same reason with no live tool, passes once fixed, and asks for a minor version', async () => {
  let liveCalls = 0;
  const shop = await listen(() => (liveCalls++, { body: { status: 'delivered' } }));
  onTestFinished(shop.close);
  const env = { SHOP_URL: shop.url };
  const demo = project(filesIn(sections.find(({ title }) => title === 'docs/traces.md: the top')));
  await demo.cli('freeze');
  demo.write({
    'traces.jsonl': lines([{ traceId: 't0', input: 'x', output: 'x', finished: false }]) + demo.read('traces.jsonl'),
  });
  expect((await demo.cliJson('grade traces.jsonl')).worthReading.map(({ traceId }) => traceId)).toEqual(['t2', 't0']);
  expect((await demo.cli('show t2')).stdout).toMatch(/get_order.*lost.*\(0.2 s\)[^]*feedback -1/);

  const added = await demo.cliJson('add traces.jsonl --trace t2 --case lost --expected replacement', env);
  expect([added.status, demo.json('.agent-evals/latest/results.json').cases[0].trials[0].output]).toEqual([
    'fail',
    added.case.metadata.observed,
  ]);
  demo.write({
    'evals/agent.mjs': demo
      .read('evals/agent.mjs')
      .replace('return status', "if (status === 'lost') return 'We will send a replacement.';\nreturn status"),
  });
  expect((await demo.cliJson('run --case lost', env)).verdict).toBe('pass');
  expect((await demo.cliJson('baseline', env)).summary).toMatchObject({ trials: 20, passRate: 1 });
  expect(liveCalls).toBe(0);
  expect((await demo.cli('freeze')).stderr).toContain(
    'added: lost). That takes a minor bump: set `dataset.version` to 1.1.0',
  );
});

const attributes = (table) =>
  Object.entries(table).map(([key, value]) => ({
    key,
    value: { [{ string: 'stringValue', number: 'doubleValue', boolean: 'boolValue' }[typeof value]]: value },
  }));
const otlp = (traceId, ...spans) => ({
  resourceSpans: [
    {
      scopeSpans: [
        {
          spans: spans.map((table, index) => ({
            traceId,
            spanId: `0${index}`,
            startTimeUnixNano: 1e18,
            endTimeUnixNano: 1e18 + 25e7,
            attributes: attributes(table),
          })),
        },
      ],
    },
  ],
});
const chat = (...texts) => texts.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }));
const modelSpan = (...texts) => ({
  'gen_ai.operation.name': 'chat',
  'gen_ai.input.messages': JSON.stringify(chat(...texts)),
  'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', content: 'Done.' }]),
});

test('signs of trouble are read from any span, even a late one, and always reach the judges', async () => {
  const model = await fakeModel(() => good);
  const rows = [
    ...['a1', 'a2', 'a3'].map((id) => otlp(id, modelSpan(id))),
    { traceId: 'odd', input: 'odd', output: 'x', feedback: 'thumbs down' },
    { ...otlp('a2', {}, { 'app.user.feedback': -1 }) },
    otlp('a3', {}, { escalated: true }),
  ].map((row, index) => (index > 3 ? (row.resourceSpans[0].scopeSpans[0].spans.shift(), row) : row));
  const demo = suite(
    echo,
    { judge: model.settings(), graders: [{ type: 'judge', rubric: 'kind' }] },
    { 'traces.jsonl': lines(rows) },
  );
  const { worthReading, summary } = await demo.cliJson('grade traces.jsonl --sample 0');
  expect(worthReading.map(({ reasons }) => reasons[0])).toEqual([
    'bad feedback (-1)',
    'escalated to a person',
    'feedback is "thumbs down", and not a number',
  ]);
  expect([model.requests.map((body) => shown(body).input).sort(), summary.ungraded]).toEqual([['a2', 'a3', 'odd'], 1]);
});

test('with no grader that applies, `grade` says that nothing was checked and exits 2', async () => {
  const { code, stdout } = await suite(echo, {}, { 'traces.jsonl': lines([{ input: 'a', output: 'b' }]) }).cli(
    'grade traces.jsonl',
  );
  expect([code, stdout]).toEqual([2, expect.stringMatching(/^Nothing was checked/)]);
});

test('`grade` reads a pretty-printed array and our own trials, and `show` finds a trial by its trace id', async () => {
  const demo = suite(
    `({ input, trial }) => ({ output: input, traceId: 'trace-' + trial, toolCalls: [{ name: 'look', result: 1, durationMs: 30 }] })`,
    {
      graders: [{ type: 'contains', value: '{{input}}' }],
    },
  );
  const array = JSON.stringify(
    [
      { input: 'a', output: 'a' },
      { input: 'a', output: 'b' },
    ],
    null,
    2,
  );
  await demo.write({ 'array.json': array, 'array.jsonl': array }).cli('run --trials 2');
  for (const file of ['array.json', 'array.jsonl'])
    expect((await demo.cliJson(`grade ${file}`)).summary).toMatchObject({ pass: 1, fail: 1, unreadable: 0 });
  expect((await demo.cliJson('grade .agent-evals/latest/trials.jsonl')).summary).toMatchObject({ traces: 2, pass: 2 });
  expect((await demo.cli('show trace-2')).stdout).toMatch(
    /^a \(default\)[^]*\nTrial 2: pass.*\n.*look\(\) → 1 \(0.03 s\)/,
  );
});

test('`add` turns a conversation into turns, and scrubs the environment and the tools’ answers', async () => {
  const result = JSON.stringify({
    mail: 'a@example.com',
    password: 'hunter2',
    card: '4111111111111111',
    at: '1766750400000',
  });
  const tool = {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': 'find',
    'gen_ai.tool.call.result': result,
  };
  const demo = suite(
    echo,
    {},
    {
      'spans.json': otlp('b1', modelSpan('Hello', 'Hi', 'Find me'), tool, {
        'agent_evals.environment': '{"a@example.com": {"phone": 4155550123}}',
      }),
      'reply.jsonl': lines([{ id: 'r', messages: chat('One', 'Yes?', 'Two', 'Done.', 'Bye') }]),
    },
  );
  expect((await demo.cliJson('add spans.json')).case).toMatchObject({
    turns: ['Hello', 'Find me'],
    environment: {
      '[email]': { phone: '[phone]' },
      toolCalls: [{ name: 'find', result: expect.stringMatching(/\[email].*\[card].*1766750400000/) }],
    },
  });
  expect(demo.read('evals/drafts.jsonl')).not.toMatch(/example|hunter2|0123/);
  expect((await demo.cliJson('add reply.jsonl')).case.turns).toEqual(['One', 'Two']);
});

test('`--update` amends one case, keeps what a person wrote, and refuses what it cannot rewrite', async () => {
  const demo = suite(
    echo,
    { cases: ['more.yml', 'more.csv'] },
    {
      'evals/more.yml': '# Kept.\n- id: y # also kept\n  input: hello\n  expected: hello\n',
      'evals/more.csv': 'id,input,expected\nc,hello,hello\n',
      'traces.jsonl': lines(['t1', 't2'].map((id) => ({ id, input: `Ann asks ${id}`, output: 'no' }))),
    },
  );
  expect((await demo.cliJson('add traces.jsonl --trace t1 --case d')).status).toBe('excluded');
  demo.write({ 'evals/drafts.jsonl': demo.read('evals/drafts.jsonl').replace('Ann', 'A customer') });
  expect((await demo.cliJson('add traces.jsonl --case d --update --expected yes')).status).toBe('fail');
  expect(demo.rows('evals/drafts.jsonl')).toMatchObject([{ input: 'A customer asks t1', expected: 'yes' }]);
  await demo.cli('add --case y --update --expected bye');
  expect(demo.read('evals/more.yml')).toBe('# Kept.\n- id: y # also kept\n  input: hello\n  expected: bye\n');
  expect(messages(await demo.cliJson('add --case c --update --expected bye'))).toContain('Edit this one by hand');
});

test('a mistyped file name leaves the last grades, and a judge that is down is named', async () => {
  const model = await fakeModel(() => ({ status: 500 }));
  const graders = [{ type: 'judge', rubric: 'Kind' }];
  const demo = suite(
    echo,
    { judge: model.settings(), retries: 0, graders },
    { 't.jsonl': lines([{ id: 't', output: 'Hi' }]) },
  );
  expect((await demo.cli('grade t.jsonl')).stdout).toMatch(/The first with no verdict is t: `judge`: .*500/);
  expect([(await demo.cli('grade typo.jsonl')).code, demo.rows('.agent-evals/traces/grades.jsonl').length]).toEqual([
    2, 1,
  ]);
});

test('of traces that share an id, `show` prints each and `add` picks none', async () => {
  const rows = ['fine', 'stupid'].map((output) => ({ traceId: 'twin', input: 'Hi', output }));
  const demo = suite(echo, { graders: [{ type: 'contains', value: 'stupid', not: true }] }, { 't.jsonl': lines(rows) });
  await demo.cli('grade t.jsonl');
  expect((await demo.cli('show twin')).stdout).toMatch(/pass \(t.jsonl:1\).*fine.*fail \(t.jsonl:2\).*stupid/s);
  expect((await demo.cli('add t.jsonl --trace twin')).stderr).toMatch(/t.jsonl:2.*same id as another, at t.jsonl:1/);
  expect((await demo.write({ 't.jsonl': lines([rows[1], rows[1]]) }).cli('add t.jsonl --trace twin')).code).toBe(0);
});

test('an expected answer that no grader of the case would read gets one', async () => {
  const row = { id: 'a', input: 'hello', graders: [{ type: 'contains', value: 'hello' }] };
  const demo = suite(echo, { cases: 'cases.jsonl', graders: [] }, { 'evals/cases.jsonl': lines([row]) });
  expect((await demo.cliJson('add --case a --update --expected zebra')).status).toBe('fail');
});

test.each([false, true])('`check` names a shell check whose program is missing, with `not: %s`', async (not) => {
  const demo = suite(echo, { graders: [{ type: 'contains' }, { type: 'shell', cmd: 'grpe done notes.txt', not }] });
  expect((await demo.cli('check')).stdout).toMatch(/a shell check of a could not be run: .*grpe/);
});

const exists = (name) => `node -e "process.exit(Number(!fs.existsSync('${name}')))"`;

test('`check` runs shell checks on the untouched fixture and on the reference solution, unless told not to', async () => {
  const task = (id, checks, more) => ({ id, input: id, fixture: 'start', checks, ...more });
  const demo = suite(
    `() => note('called')`,
    {
      graders: [],
      cases: [
        task('always', [exists('old')]),
        task('sound', [exists('old'), exists('new')], { reference: { fixture: 'solution' } }),
        task('by-command', [exists('made')], { reference: { setup: "node -e \"fs.writeFileSync('made', '')\"" } }),
        task('only-a-reply', [exists('new')], { reference: 'I made it.' }),
        task('impossible', [exists('other')], { reference: { fixture: 'solution' } }),
        task('broken', [exists('new')], { setup: 'exit 3' }),
      ],
    },
    { 'evals/start/old': '', 'evals/solution/new': '' },
  );
  const faults = async (flags) =>
    (await demo.cliJson(`check${flags}`)).findings
      .filter(({ level }) => level === 'fail')
      .map(({ rule, message }) => `${rule} ${/of (\S+)/.exec(message)[1]}`);
  expect(await faults('')).toEqual(['untouched always', 'reference impossible', 'setup broken']);
  expect([await faults(' --no-commands'), demo.has('calls.log'), demo.has('evals/start/new')]).toEqual([
    [],
    false,
    false,
  ]);
});

test.each([
  ['environment.file', (label, n) => ({ environment: { file: `${label}_${n}.png` } })],
  ['the name of a file', (label) => ({ fixture: label })],
  ['the id', (label, n) => ({ id: `${label}-${n}` })],
  ['the category', (label) => ({ category: label })],
])('`check` finds a shortcut in %s', async (where, leak) => {
  const cases = range(30).map((n) => ({
    id: n,
    input: 'What is this?',
    expected: n % 2 ? 'yes' : 'no',
    ...leak(n % 2 ? 'cat' : 'dog', n),
  }));
  const { findings } = await suite(echo, { cases }, { 'evals/cat/cat.png': '', 'evals/dog/dog.png': '' }).cliJson(
    'check',
  );
  expect(findings.find(({ rule }) => rule === 'shortcut').message).toMatch(new RegExp(`${where}.* 30 of 30`));
});

const dataset = [
  {
    id: 'r',
    input: 'hello',
    expected: 'hello',
    tags: ['greeting', 'short'],
    group: ['acme', 'may'],
    provenance: { reviewed: true },
  },
  {
    id: 'd',
    input: 'bye',
    expected: 'no',
    tags: 'short',
    bank: 'dev',
    provenance: { hardnessSource: 'red team', hardnessTarget: 'v3', round: 2 },
  },
  { id: 'h', input: 'unseen', expected: 'unseen', tags: 'secret', bank: 'holdout', group: ['acme', 'june'] },
];

test('a revealed holdout is recorded, and `check` and later release reports say so, even under another id', async () => {
  const demo = suite(echo, { cases: dataset });
  await demo.cli('run --reveal-holdout');
  await demo.cli('run --subset release --reveal-holdout --dry-run');
  expect(messages(await demo.cliJson('run --subset release'))).not.toContain('no longer unseen');
  await demo.cli('run --subset release --reveal-holdout');
  demo.write({ 'evals/evals.yml': demo.read('evals/evals.yml').replace('"h"', '"renamed"') });
  for (const command of ['check', 'run --subset release'])
    expect(messages(await demo.cliJson(command))).toMatch(/no longer unseen.*1 case since .* \(renamed\)/);
});

test('results have rates by tag and by bank, and the dataset’s cutoff, sampling and audit', async () => {
  const demo = suite(echo, { cases: dataset, dataset: { cutoff: '2026-01-31', sampling: 'random' } });
  const { findings } = await demo.cliJson('check');
  expect(findings.filter(({ rule }) => rule === 'group')).toMatchObject([{ level: 'warn' }]);
  const { tags, banks, dataset: about } = await demo.cliJson('run --subset release');
  const rates = (table) => Object.entries(table).map(([name, { passRate }]) => `${name} ${passRate}`);
  expect([...rates(tags), ...rates(banks)]).toEqual(['greeting 1', 'short 0.5', 'regression 1', 'dev 0', 'holdout 1']);
  expect(about).toMatchObject({
    cutoff: '2026-01-31',
    sampling: 'random',
    reviewed: 1,
    audit: { status: 'passed', faults: 0 },
  });
  demo.write({ 'evals/evals.yml': demo.read('evals/evals.yml').replace('june', 'may') });
  expect((await demo.cliJson('run')).dataset.audit).toEqual({ status: 'not run' });
  expect(await demo.cliJson('check')).toMatchObject({
    code: 1,
    findings: expect.arrayContaining([expect.objectContaining({ rule: 'group', level: 'fail' })]),
  });
});

test.each(['fixtures/shop', 'shop'])(
  'the fixture %s, which is elsewhere under the suite, is pointed to',
  async (fixture) => {
    const demo = suite(
      echo,
      { cases: 'cases/*.jsonl' },
      { 'evals/cases/a.jsonl': lines([{ input: 'a', fixture }]), 'evals/fixtures/shop/file': '' },
    );
    expect(messages(await demo.cliJson('check'))).toMatch(
      /There is one at evals\/fixtures\/shop\..*write "..\/fixtures\/shop"/,
    );
  },
);
