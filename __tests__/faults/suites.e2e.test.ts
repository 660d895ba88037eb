// Each folder in suites/ is a small suite that once gave a wrong result. These are the right ones, from the bundle.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { fakeModel } from '../support/fake-model.js';
import { firstTrial, messages, project } from '../support/project.js';
import { listen } from '../support/server.js';
import { serverSentEvents } from '../support/wire-formats.js';

const folder = join(import.meta.dirname, 'suites');

/** A copy of a suite. `edit` may change its settings. */
function copy(name, edit?) {
  const demo = project();
  cpSync(join(folder, name), demo.path('evals'), { recursive: true });
  if (!edit) return demo;
  const settings = parse(demo.read('evals/evals.yml'));
  edit(settings);
  return demo.write({ 'evals/evals.yml': settings });
}

const run = (name, edit?) => copy(name, edit).cliJson('run');
const statuses = ({ cases }) => cases.flatMap(({ trials }) => trials.map(({ status }) => status)).join(' ');
const times = (count, status) => Array(count).fill(status).join(' ');

const expected = {
  'csv-json-cell': 'fail',
  'forbid-args-unread': 'error fail fail',
  'idx-column': 'pass',
  'jsonl-named-json': 'pass pass',
  lookalikes: 'fail pass pass pass pass',
  'messages-calls-unseen': times(5, 'fail'),
  'messages-text-unseen': times(3, 'fail'),
  'number-false-fail': times(7, 'pass'),
  'number-false-pass': times(7, 'fail'),
  'number-spelling': 'fail pass pass pass pass',
  'own-prompt-column': 'pass',
  'recorded-expected-field': 'pass',
  'recorded-no-output': 'error error',
  'stream-js': times(3, 'fail'),
  'tool-call-shapes': 'pass pass',
  'tsv-quote': 'pass',
  turns: 'pass fail',
  'whole-row-leaks': 'fail',
  'worker-loses-cwd': times(8, 'pass'),
};

const refused = {
  'promptfoo-assert-dropped': "t.yml:2: `assert` holds promptfoo's assertions",
  'recorded-row-is-output': 'Map the answer with `agent.fields',
};

test.each(Object.entries(expected))('the trials of %s are: %s', async (name, right) => {
  expect(statuses(await run(name))).toBe(right);
});

test.each(Object.entries(refused))('%s is refused', async (name, words) => {
  const results = await run(name);
  expect([results.code, messages(results)]).toEqual([2, expect.stringContaining(words)]);
});

test('every suite in the folder has a test', () => {
  const below = [
    'check-cannot-fire',
    'judge-wrapped',
    'model-input-dropped',
    'nested-cases',
    'stream-sse',
    'think-and-fence',
  ];
  expect([...Object.keys({ ...expected, ...refused }), ...below].sort()).toEqual(readdirSync(folder).sort());
});

test.each([
  ['unknown-template', 2, 'Write {{metadata.code}}'],
  ['p-without-u', 2, 'needs `flags: u`'],
  ['python-anchor', 2, 'JavaScript has no \\A'],
  ['not-list', 0, 'Add `any: true`'],
  ['whole-pattern', 0, 'takes the value as a regular expression'],
])('the check %s, which cannot fire, is named by run and by check', async (id, code, words) => {
  const demo = copy('check-cannot-fire', (suite) => (suite.cases = suite.cases.filter((item) => item.id === id)));
  const results = await demo.cliJson('run');
  expect([results.code, messages(results)]).toEqual([code, expect.stringContaining(words)]);
  expect(messages(await demo.cliJson('check'))).toContain(words);
});

test('rows leads to a nested list of cases', async () => {
  const cases = { path: 's.json', rows: 'eval_cases', fields: { input: 'q', expected: 'a' } };
  expect(statuses(await run('nested-cases', (suite) => (suite.cases = cases)))).toBe('pass fail');
});

test('unwrap drops reasoning and fences, and without it a warning names the option', async () => {
  expect(statuses(await run('think-and-fence', (suite) => (suite.agent.unwrap = true)))).toBe('fail pass pass fail');
  const results = await run('think-and-fence');
  expect([statuses(results), messages(results)]).toEqual([
    'pass fail fail error',
    expect.stringContaining('`agent.unwrap`'),
  ]);
});

test('a verdict is read from behind reasoning and from a fence', async () => {
  const verdict = '{"reason":"fine","score":1}';
  const texts = { jthink: `<think>hm</think>\n${verdict}`, jfence: `\`\`\`json\n${verdict}\n\`\`\`` };
  const model = await fakeModel((body) => ({ text: texts[body.model] }));
  expect(statuses(await run('judge-wrapped', (suite) => (suite.judge = model.settings())))).toBe('pass pass');
});

test('the model agent sends images and tool calls as they are written', async () => {
  const model = await fakeModel((body) => ({ text: JSON.stringify(body.messages) }));
  const demo = copy('model-input-dropped', (suite) => (suite.agent.model = model.settings()));
  const { cases } = await demo.cliJson('run');
  expect(cases.map(({ trials }) => JSON.parse(trials[0].output))).toEqual(
    demo.json('evals/evals.yml').cases.map(({ input }) => input),
  );
});

test('server-sent events are joined by the path to their text, and are otherwise an error', async () => {
  const bodies = {
    '/sse': serverSentEvents([...['Your vou', 'cher'].map((delta) => ({ delta })), '[DONE]']),
    '/sse-error': 'event: error\ndata: {"error":"overloaded"}\n\n',
  };
  const server = await listen(({ url }) => ({
    headers: { 'content-type': 'text/event-stream' },
    body: bodies[url.pathname],
  }));
  onTestFinished(server.close);
  const trial = async (path, stream?) =>
    firstTrial(
      await run('stream-sse', (suite) =>
        Object.assign(suite, { retries: 0, agent: { http: { url: server.url + path, stream } } }),
      ),
    );
  expect(await trial('/sse')).toMatchObject({ status: 'error', error: expect.stringContaining('text/event-stream') });
  expect(await trial('/sse', 'delta')).toMatchObject({ status: 'fail', output: 'Your voucher' });
  expect(await trial('/sse-error', 'delta')).toMatchObject({
    status: 'error',
    error: expect.stringContaining('overloaded'),
  });
});
