import { expect, test } from 'vitest';
import { world } from '../support/github-world.js';
import { agentFile, echo, echoCases, suite } from '../support/project.js';

const breaking = (...ids) => ({
  'src/core.mjs': agentFile(`({ id, input }) => (${JSON.stringify(ids)}.includes(id) ? '' : input)`),
});

async function gating() {
  const files = { ...breaking(), 'evals/agent.mjs': `export { default } from '../src/core.mjs'` };
  const origin = suite(echo, { cases: echoCases(4), paths: ['src/**'] }, files);
  await origin.run({ command: 'baseline' });
  const github = await world(origin);
  return { ...github, verdict: async (happened) => (await github.action(happened)).outputs.verdict };
}

test('a merge queue is excused what the default branch broke, also behind another entry, and no more', async () => {
  const { origin, verdict, event, pullRequest, mergeGroup } = await gating();
  origin.commit(breaking('c1'));
  await verdict(event('push'));
  pullRequest({ 'src/a.mjs': '' }, { number: 1 });
  const first = mergeGroup();
  pullRequest({ 'src/b.mjs': '' }, { number: 2 });
  expect(await verdict(mergeGroup({ behind: first }))).toBe('inconclusive');
  pullRequest(breaking('c1', 'c2'), { number: 3 });
  expect(await verdict(mergeGroup())).toBe('fail');
});

test('a merge queue skips only when no entry up to this one touches `paths`', async () => {
  const { verdict, pullRequest, mergeGroup } = await gating();
  pullRequest(breaking('c1'), { number: 1 });
  const first = mergeGroup();
  pullRequest({ 'README.md': 'Hello' }, { number: 2 });
  expect({ alone: await verdict(mergeGroup()), behind: await verdict(mergeGroup({ behind: first })) }).toEqual({
    alone: 'skipped',
    behind: 'fail',
  });
});

test('with an accepted baseline, the control still excuses the cases whose entries are unchanged, and no other', async () => {
  const { origin, verdict, action, event, pullRequest, label, mergeGroup } = await gating();
  origin.commit(breaking('c1'));
  await verdict(event('push'));
  const recorded = origin.json('evals/baseline.json');
  const recordingAgain = (id) => ({
    'evals/baseline.json': {
      ...recorded,
      recordedAt: new Date().toISOString(),
      cases: recorded.cases.map((entry) => (entry.id === id ? { ...entry, passed: 12, trials: 12 } : entry)),
    },
  });
  const labelled = await verdict(label(pullRequest(recordingAgain('c0'), { number: 1 })));
  const queued = await action(mergeGroup());
  const regraded = await queued.folder.cliJson(`regrade --from ${queued.outputs['results-path']}`);
  pullRequest(recordingAgain('c1'), { number: 2 });
  expect({
    labelled,
    queued: queued.outputs.verdict,
    regraded: regraded.verdict,
    recordedAsFixed: await verdict(mergeGroup()),
  }).toEqual({ labelled: 'inconclusive', queued: 'inconclusive', regraded: 'inconclusive', recordedAsFixed: 'fail' });
});
