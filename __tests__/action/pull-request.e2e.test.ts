import { expect, test } from 'vitest';
import { fakeModel, good } from '../support/fake-model.js';
import { unzip, world } from '../support/github-world.js';
import { agentFile, echo, echoCases, messages, rules, suite } from '../support/project.js';

const breaking = { 'evals/agent.mjs': agentFile(`({ id, input }) => (id === 'c1' ? 'wrong' : input)`) };

async function gating(settings = {}, files = {}) {
  const origin = suite(echo, { cases: echoCases(4), ...settings }, files);
  await origin.run({ command: 'baseline' });
  return world(origin);
}

/** The baseline that the broken agent would record. */
async function lowered(settings = {}) {
  const demo = suite(echo, { cases: echoCases(4), ...settings }, breaking);
  await demo.run({ command: 'baseline' });
  return { 'evals/baseline.json': demo.read('evals/baseline.json') };
}

test('a broken pull request is red everywhere, and its fix edits the same comment', async () => {
  const { hub, action, pullRequest, storage, origin } = await gating();
  const red = await action(pullRequest(breaking));
  expect(red).toMatchObject({
    code: 1,
    outputs: {
      verdict: 'fail',
      'pass-rate': '0.75',
      regressions: '1',
      tokens: '',
      'artifact-url': expect.stringMatching(/runs\/\d+\/artifacts\/1$/),
    },
  });
  expect(hub.requests.length).toBeLessThanOrEqual(10);
  const line = origin.read('evals/evals.yml').split('\n').indexOf('   "id": "c1",');
  expect(hub.checks).toMatchObject([
    {
      name: 'agent-evals / demo',
      head_sha: hub.pull.head.sha,
      conclusion: 'failure',
      output: { annotations: [{ path: 'evals/evals.yml', start_line: line, annotation_level: 'failure' }] },
    },
  ]);
  expect(hub.comments[0].body).toContain(
    `| [c1](https://github.com/acme/shop/blob/${hub.pull.head.sha}/evals/evals.yml#L${line}) | 10/10 | 0/3 |`,
  );
  expect(hub.comments[0].body).toContain(red.summary);
  expect(red.summary).toContain('`npx agent-evals baseline evals --case c1`');
  expect(unzip(storage.artifacts[0].zip)).toBe(
    'junit.xml leg.json report.html report.md results.json run.json trials.jsonl',
  );

  expect(await action(pullRequest({ 'evals/agent.mjs': agentFile(echo) }))).toMatchObject({
    code: 0,
    outputs: { verdict: 'pass' },
  });
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining('### ✅ demo') }]);
});

test('the baseline is the base branch’s, until a person accepts the pull request’s with the label', async () => {
  const { hub, action, pullRequest, uploaded } = await gating();
  const event = pullRequest({ ...breaking, ...(await lowered()) });
  expect((await action(event)).code).toBe(1);
  expect(hub.comments[0].body).toMatch(
    /^.*\n### .*\n\n- ⚠️ \*\*Weakened:\*\* This change lowers the baseline of 1 case: c1 \(10\/10 to 0\/10\)/,
  );
  expect(uploaded().baseline.source).toMatch(/^evals\/baseline.json on main/);

  hub.pull.labels = ['evals-accepted'];
  expect((await action(event, {}, { attempt: 2 })).code).toBe(0);
  expect(hub.comments[0].body).toContain('| c1 | 10/10 | 0/10 |');
});

test('the base is the commit that was merged with, not the event’s stale one', async () => {
  const { action, pullRequest } = await gating();
  expect(
    (await action(pullRequest({ 'README.md': 'x' }, { meanwhile: { ...breaking, ...(await lowered()) } }))).outputs
      .verdict,
  ).toBe('pass');
});

test('a pull request’s own thresholds apply, and what it weakens is told', async () => {
  const { action, pullRequest, uploaded, origin } = await gating({}, { 'evals/thresholds.yml': 'floor: 90%' });
  const fewer = { ...origin.json('evals/evals.yml'), cases: echoCases(3) };
  expect(
    (
      await action(
        pullRequest({ ...breaking, 'evals/thresholds.yml': 'floor: 50%\nquarantine: [c1]', 'evals/evals.yml': fewer }),
      )
    ).code,
  ).toBe(0);
  expect(messages(uploaded())).toMatch(/lowers the suite’s floor from 90% to 50%.*quarantines c1.*deletes 1 case: c3/s);
});

test.each([
  ['refused', { status: 403 }, 'contents: read'],
  ['down', { status: 502, headers: { 'retry-after': '0' } }, 'could not be fetched'],
])('a baseline whose server is %s is an error before any call', async (_, answer, words) => {
  const { hub, action, pullRequest, uploaded } = await gating();
  hub.fail('repos/get-content', answer);
  expect((await action(pullRequest())).code).toBe(1);
  expect([uploaded().verdict, uploaded().summary.trials, messages(uploaded())]).toEqual([
    'error',
    0,
    expect.stringContaining(words),
  ]);
});

test('only a sure “not there” means no baseline', async () => {
  const { hub, action, pullRequest, uploaded } = await world(suite(echo, { cases: echoCases(4) }));
  const event = pullRequest({ ...breaking, ...(await lowered()) });
  expect(await action(event)).toMatchObject({
    code: 0,
    outputs: { verdict: 'inconclusive' },
    log: expect.stringContaining('::warning::demo: inconclusive'),
  });
  await action(pullRequest(), { baseline: 'evals/other.json' });
  expect(rules(uploaded(), 'error')).toEqual(['baseline']);
  hub.fail('repos/get-commit', { status: 404 });
  expect((await action(pullRequest())).outputs.verdict).toBe('error');
});

test('paths skip a change that touches none, but never one to the suite or its workflow', async () => {
  const { hub, action, pullRequest } = await gating({ paths: ['prompts/**'] }, { 'prompts/old.md': '' });
  const event = pullRequest({ 'README.md': 'x' });
  expect([await action(event), hub.comments, hub.checks]).toMatchObject([
    { code: 0, outputs: { verdict: 'skipped' } },
    [],
    [{ conclusion: 'skipped' }],
  ]);
  for (const file of ['prompts/a.md', 'evals/thresholds.yml', '.github/workflows/evals.yml']) {
    hub.pull.files = [file];
    expect((await action(event, { comment: 'never' })).outputs.verdict).toBe('pass');
  }
  hub.fail('pulls/list-files', { status: 404 });
  expect((await action(pullRequest({ 'README.md': 'y' }))).outputs.verdict).toBe('pass');
});

test('judges run only for the categories that a change touches, and the comparison stays like for like', async () => {
  const model = await fakeModel(() => good);
  const categories = { k0: { paths: ['prompts/k0/**'] }, k1: { paths: ['prompts/k1/**'] } };
  const { action, pullRequest, uploaded } = await gating(
    {
      cases: echoCases(4, (n) => ({ category: `k${n % 2}` })),
      categories,
      judge: model.settings(),
      graders: [{ type: 'contains' }, { type: 'judge', rubric: 'r' }],
    },
    { 'prompts/k0/a.md': '', 'prompts/k1/a.md': '' },
  );
  await action(pullRequest({ 'prompts/k0/a.md': 'x' }));
  expect(uploaded().cases.map(({ change, trials }) => [change, trials[0].grades.length])).toEqual(
    [2, 1, 2, 1].map((grades) => ['same', grades]),
  );
  await action(pullRequest({ 'shared.md': 'x' }));
  expect(uploaded().criteria.judge.cases).toBe(4);
});

test('advisory fails the job only on an error, and on-failure comments only on a failure', async () => {
  const { hub, action, pullRequest } = await gating();
  const inputs = { advisory: true, comment: 'on-failure' };
  expect([(await action(pullRequest(), inputs)).code, hub.comments.length]).toEqual([0, 0]);
  expect([(await action(pullRequest(breaking), inputs)).code, hub.comments.length, hub.checks[1].conclusion]).toEqual([
    0,
    1,
    'neutral',
  ]);
  expect((await action(pullRequest({ 'evals/evals.yml': 'agnet: {}' }), inputs)).code).toBe(1);
});

test('each event takes its subset and its baseline, and reports with no pull request', async () => {
  const { hub, action, event, pullRequest, uploaded } = await gating();
  pullRequest({ ...breaking, ...(await lowered()) });
  for (const [name, branch, subset, verdict] of [
    ['merge_group', 'test-merge', 'quick', 'pass'],
    ['push', 'change', 'full', 'fail'],
    ['push', 'main', 'full', 'pass'],
    ['schedule', 'main', 'full', 'pass'],
    ['workflow_dispatch', 'main', 'full', 'pass'],
    ['release', 'main', 'release', 'pass'],
  ]) {
    const happened = event(name, branch);
    const { summary } = await action(happened);
    expect([uploaded().run.subset, uploaded().verdict, hub.checks.at(-1).head_sha, summary]).toEqual([
      subset,
      verdict,
      happened.sha,
      expect.stringContaining('This run'),
    ]);
  }
  expect(hub.comments).toEqual([]);
});

test('command: baseline writes the file in the checkout, and uploads it', async () => {
  const { action, event, storage } = await world(suite(echo));
  const { code, folder } = await action(event('workflow_dispatch'), { command: 'baseline' });
  expect([code, unzip(storage.artifacts[0].zip, 'baseline.json')]).toEqual([0, folder.read('evals/baseline.json')]);
});

test('command: baseline records only the cases that its inputs name, and a gated run refuses those inputs', async () => {
  const { action, event, origin } = await gating();
  origin.commit({
    'evals/agent.mjs': agentFile(`({ id }) => (note(id), 'wrong')`),
    'evals/evals.yml': { ...origin.json('evals/evals.yml'), cases: echoCases(5) },
  });
  async function record(inputs) {
    const { folder, calls } = await action(event('workflow_dispatch'), { command: 'baseline', ...inputs });
    return {
      ran: [...new Set(calls)].sort(),
      passed: folder.json('evals/baseline.json').cases.map((each) => each.passed),
    };
  }
  expect(await record({ cases: 'c0, c1\nc3', 'only-changed': false })).toEqual({
    ran: ['c0', 'c1', 'c3'],
    passed: [0, 0, 10, 0],
  });
  expect(await record({ 'only-changed': true })).toEqual({ ran: ['c4'], passed: [10, 10, 10, 10, 0] });
  expect(await action(event('push'), { cases: 'c0' })).toMatchObject({
    outputs: { verdict: 'error' },
    log: expect.stringContaining('is for `command: baseline`'),
  });
});

test('the label covers the entries that it was added to, through an update of the branch and the merge queue', async () => {
  const { hub, action, pullRequest, label, mergeGroup, origin, storage } = await gating({ cases: echoCases(6) });
  const verdict = async (happened) => (await action(happened)).outputs.verdict;
  const recorded = origin.read('evals/baseline.json');
  const zero = (text, id) =>
    text.replace(new RegExp(`("id": ?"${id}", ?"passed": ?)10`), '$1 0,"failed":{"contains":[1,2,3,4,5,6,7,8,9,10]}');
  const accepted = zero(recorded, 'c1');
  expect(await verdict(label(pullRequest({ ...breaking, 'evals/baseline.json': accepted })))).toBe('pass');

  const meanwhile = { 'evals/baseline.json': zero(recorded, 'c5') };
  expect(await verdict(pullRequest({ 'README.md': 'Hello' }, { meanwhile }))).toBe('pass');
  expect(await verdict(mergeGroup())).toBe('pass');

  const widened = pullRequest({ 'evals/baseline.json': zero(accepted, 'c2') });
  expect(await verdict(widened)).toBe('fail');
  expect(hub.comments[0].body).toMatch(/changed since the label was added.*remove the label `evals-accepted`/);
  expect(await verdict(label(widened))).toBe('pass');

  storage.caches.length = 0;
  expect(await verdict(pullRequest({ 'README.md': 'Again' }))).toBe('fail');
  expect(hub.comments[0].body).toContain('There is no record');
});

test('a pull request that another trigger checks out is not taken for the default branch', async () => {
  const { action, event, pullRequest, uploaded, storage } = await gating();
  pullRequest({ ...breaking, ...(await lowered()) });
  const { log } = await action({ ...event('issue_comment'), branch: 'change' });
  expect(uploaded().verdict).toBe('fail');
  expect(log.match(/^::warning::.*/gm)).toEqual([expect.stringContaining('may not write to the Actions cache')]);
  await action({ ...event('workflow_dispatch'), branch: 'change' });
  expect(uploaded().verdict).toBe('fail');
  expect(storage.caches.filter(({ key }) => key.includes('control'))).toEqual([]);
});
