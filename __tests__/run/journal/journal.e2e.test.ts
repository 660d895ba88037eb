import { expect, test } from 'vitest';
import { agentFile, bundled, echo, echoCases, start, suite, testOnPosix } from '../../support/project.js';

const LATEST = '.agent-evals/latest';
const noting = '({ id, input }) => (note(id), input)';
const strict = { 'evals/thresholds.yml': 'floor: 1' };

test('the trials of an agent that was edited since are not resumed', async () => {
  const demo = suite(echo);
  await demo.cli('run');
  const { code, stdout } = await demo.write({ 'evals/agent.mjs': agentFile('() => "wrong"') }).cli('run --resume');
  expect({ code, stdout }).toEqual({ code: 2, stdout: expect.stringContaining('Run without `--resume`') });
});

test('an edited grader grades the stored replies again, and the agent is not called', async () => {
  const demo = suite(
    noting,
    { graders: [{ type: 'custom', module: 'check.mjs' }] },
    { ...strict, 'evals/check.mjs': 'export default () => true' },
  );
  await demo.cli('run');
  const { code } = await demo.write({ 'evals/check.mjs': 'export default () => false' }).cli('run --resume');
  expect({ code, calls: demo.rows('calls.log') }).toEqual({ code: 1, calls: ['a'] });
});

test('after a custom grader throws, its fix grades the stored reply', async () => {
  const demo = suite(
    noting,
    { retries: 0, graders: [{ type: 'custom', module: 'check.mjs' }] },
    { 'evals/check.mjs': 'export default () => { throw new Error("bug") }' },
  );
  expect((await demo.cli('run')).code).toBe(2);
  const { code } = await demo.write({ 'evals/check.mjs': 'export default () => true' }).cli('run --resume');
  expect({ code, calls: demo.rows('calls.log') }).toEqual({ code: 0, calls: ['a'] });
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
  expect({ secondCode: second.code, stderr: second.stderr, firstCode: (await first).code }).toEqual({
    secondCode: 2,
    stderr: expect.stringContaining('--out'),
    firstCode: 0,
  });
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
  expect({
    code,
    passKept: demo.has(`${LATEST}/results.json`) && demo.read(`${LATEST}/results.json`).includes('"pass"'),
  }).toEqual({ code: 2, passKept: false });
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

test('a reply with Unicode’s line separators is resumed', async () => {
  const demo = suite('({ input }) => `${input}\\u2028\\u2029\\u0085.`');
  await demo.cli('run');
  expect(await demo.cliJson('run --resume')).toMatchObject({ code: 0, run: { reusedTrials: 1 } });
});
