import { appendFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fakeModel } from '../support/fake-model.js';
import { agentFile, bundled, echo, echoCases, messages, start, suite, testOnPosix } from '../support/project.js';

const LATEST = '.agent-evals/latest';
const noting = '({ id, input }) => (note(id), input)';
const strict = { 'evals/thresholds.yml': 'floor: 1' };

test('the trials of an agent that was edited since are not resumed', async () => {
  const demo = suite(echo);
  await demo.cli('run');
  const { code, stdout } = await demo.write({ 'evals/agent.mjs': agentFile('() => "wrong"') }).cli('run --resume');
  expect([code, stdout]).toEqual([2, expect.stringContaining('Run without `--resume`')]);
});

test('an edited grader grades the stored replies again, and the agent is not called', async () => {
  const demo = suite(
    noting,
    { graders: [{ type: 'custom', module: 'check.mjs' }] },
    { ...strict, 'evals/check.mjs': 'export default () => true' },
  );
  await demo.cli('run');
  const { code } = await demo.write({ 'evals/check.mjs': 'export default () => false' }).cli('run --resume');
  expect([code, demo.rows('calls.log')]).toEqual([1, ['a']]);
});

test('after a custom grader throws, its fix grades the stored reply', async () => {
  const demo = suite(
    noting,
    { retries: 0, graders: [{ type: 'custom', module: 'check.mjs' }] },
    { 'evals/check.mjs': 'export default () => { throw new Error("bug") }' },
  );
  expect((await demo.cli('run')).code).toBe(2);
  const { code } = await demo.write({ 'evals/check.mjs': 'export default () => true' }).cli('run --resume');
  expect([code, demo.rows('calls.log')]).toEqual([0, ['a']]);
});

test('resuming two runs takes the cases of both', async () => {
  const demo = suite(`({ id, input }) => (id === 'c1' ? '' : input)`, { cases: echoCases(2) }, strict);
  await demo.cli('run --case c0 --out A');
  await demo.cli('run --case c1 --out B');
  expect(await demo.cliJson('run --resume A B')).toMatchObject({ code: 1, cases: [{ id: 'c0' }, { id: 'c1' }] });
});

test('a second run cannot write to a folder that is in use', async () => {
  const demo = suite(
    `async ({ input }) => { note(input); while (!process.env.SECOND && !fs.existsSync('done')) await sleep(20); return input }`,
  );
  const first = demo.cli('run');
  await expect.poll(() => demo.has('calls.log'), { timeout: 20_000 }).toBe(true);
  const second = await demo.cli('run', { SECOND: '1' });
  demo.write({ done: '', 'evals/done': '' });
  expect([second.code, second.stderr, (await first).code]).toEqual([2, expect.stringContaining('--out'), 0]);
  expect(demo.rows(`${LATEST}/trials.jsonl`)).toHaveLength(1);
});

testOnPosix('a disk that is full from the start leaves no earlier pass behind', async () => {
  const demo = suite(echo);
  await demo.cli('run');
  // Every write past 0 bytes fails, as on a full disk.
  const { code } = await start(
    'sh',
    ['-c', `trap '' XFSZ; ulimit -f 0; exec "$0" "$1" run`, process.execPath, bundled('cli.js')],
    { cwd: demo.root },
  );
  expect([code, demo.has(`${LATEST}/results.json`) && demo.read(`${LATEST}/results.json`).includes('"pass"')]).toEqual([
    2,
    false,
  ]);
});

test.each(['baseline --resume --case c1', 'run --resume --case c1'])(
  '`%s` keeps every trial of the journal',
  async (command) => {
    const demo = suite(echo, { cases: echoCases(4) });
    await demo.cli('baseline');
    await demo.cli(command);
    expect(demo.rows(`${LATEST}/trials.jsonl`)).toHaveLength(40);
  },
);

test('a judge that refuses everything stops the run early', async () => {
  const model = await fakeModel(() => ({ status: 400 }));
  const demo = suite(noting, {
    cases: echoCases(200),
    judge: model.settings(),
    graders: [{ type: 'judge', rubric: 'Is it polite?' }],
  });
  expect((await demo.cli('run')).code).toBe(2);
  expect(demo.rows('calls.log').length).toBeLessThan(20);
});

test('a reply with Unicode’s line separators is resumed', async () => {
  const demo = suite('({ input }) => `${input}\\u2028\\u2029\\u0085.`');
  await demo.cli('run');
  expect(await demo.cliJson('run --resume')).toMatchObject({ code: 0, run: { reusedTrials: 1 } });
});

test('results past the limit of other files are still shown', async () => {
  const demo = suite(echo, { cases: echoCases(30) });
  await demo.cli('run');
  const padded = demo.read(`${LATEST}/results.json`).split('\n');
  demo.write({ [`${LATEST}/results.json`]: '' });
  for (const line of padded)
    appendFileSync(
      demo.path(`${LATEST}/results.json`),
      `${line}${line.includes('"trials":[') ? ' '.repeat(9 << 20) : ''}\n`,
    );
  expect(await demo.cli('show c7')).toMatchObject({ code: 0, stdout: expect.stringContaining('text 7') });
});

test('grading each of 20,000 steps fits in a small heap', async () => {
  const agent = `() => ({ output: 'ok', steps: Array.from({ length: 20000 }, (_, n) => ({ agent: 's' + n, output: 'ok', context: ['passage ' + n] })) })`;
  const demo = suite(agent, { graders: [{ type: 'contains', value: 'ok', step: '*' }] });
  expect(await demo.cliJson('run', { NODE_OPTIONS: '--max-old-space-size=200' })).toMatchObject({ verdict: 'pass' });
});

const written = (demo) =>
  readdirSync(demo.path(LATEST))
    .map((name) => demo.read(`${LATEST}/${name}`))
    .join('\n');

test.each([
  ['OPENAI_API_KEYS', 'first-0123456789abcdef,hunter2-0123456789abcdef', 'hunter2-0123456789abcdef'],
  ['OPENAI_API_KEY2', 'hunter2-0123', 'hunter2-0123'],
  ['DB_PWD', 'hunter2-0123', 'hunter2-0123'],
  ['STORE_CONNECTION_STRING', 'Server=db;Password=hunter2-0123', 'hunter2-0123'],
  ['SERVICE_ACCOUNT', '{"private_key":"hunter2-0123"}', 'hunter2-0123'],
  ['DATABASE_URL', 'postgres://app:hunter2%40%2F0123@db/shop', 'hunter2@/0123'],
])('the secret in %s reaches no file, whole or cut short', async (name, value, secret) => {
  const cases = [0, 50, 70, 110, 150, 190, 290, 590, 1990].map((length) => ({
    id: `c${length}`,
    input: length,
    expected: 'other',
  }));
  const demo = suite(`({ input }) => '.'.repeat(input) + process.env.SAID + '.'.repeat(3000)`, { cases }, strict);
  const { code, stdout } = await demo.cli('run', { [name]: value, SAID: secret });
  expect([code, (written(demo) + stdout).includes('hunter2')]).toEqual([1, false]);
});

test('a holdout’s words reach no report through a refusal or the reason for leaving it out', async () => {
  const cases = [
    { id: 'open', input: 'hello', expected: 'hello' },
    { id: 'h1', bank: 'holdout', input: 'hidden question', expected: 'x' },
    { id: 'h2', bank: 'holdout', input: 'other', expected: 'x', excluded: 'hidden reason' },
  ];
  const demo = suite(
    `({ id, input }) => { if (id !== 'open') throw { status: 403, message: 'Refused: ' + input }; return input }`,
    { cases },
  );
  const results = await demo.cliJson('run --subset release');
  expect([results.code, messages(results)]).toEqual([2, expect.stringContaining('holdout')]);
  expect(written(demo)).not.toMatch(/hidden (question|reason)/);
});

test('JUnit gives the reason as text too, which is all that GitLab shows', async () => {
  const demo = suite('() => "wrong"', {}, strict);
  await demo.cli('run');
  expect(demo.read(`${LATEST}/junit.xml`)).toMatch(/<failure message="[^"]+">[^<]*hello[^<]*<\/failure>/);
});
