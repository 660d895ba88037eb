import { expect, test } from 'vitest';
import { workflowFile } from '../../src/cli/init-files.js';
import { act } from '../support/act.js';
import { world } from '../support/github-world.js';
import { agentFile, echoCases, messages, suite } from '../support/project.js';

const breaking = (...ids) => ({
  'evals/agent.mjs': agentFile(`({ id, input }) => (${JSON.stringify(ids)}.includes(id) ? 'wrong' : input)`),
});

test('a repository that never records a baseline is guarded through its life', async () => {
  const origin = suite(
    '',
    { cases: echoCases(8) },
    { ...breaking('c0'), 'evals/thresholds.yml': { provisional: true } },
  );
  const withCases = (length) => ({
    'evals/evals.yml': { ...origin.json('evals/evals.yml'), cases: echoCases(length) },
  });
  const github = await world(origin);
  const { hub, storage, event, pullRequest, mergeGroup, uploaded } = github;
  async function step(happened) {
    const { code } = await act(github, workflowFile('evals'), happened);
    const { verdict, regressions, summary } = uploaded();
    return {
      code,
      verdict,
      blamed: regressions.flatMap(({ id, blamed }) => (blamed ? id : [])).sort(),
      ...summary.guarded,
    };
  }
  const push = (files) => (origin.commit(files), step(event('push')));

  expect(await step(event('push'))).toMatchObject({ code: 0, provisional: 8, unguarded: 0 });
  expect(hub.checks).toHaveLength(1);

  // A fork breaks a case, deletes another, and adds one for which it would like an entry.
  const cases = echoCases(9).filter(({ id }) => id !== 'c2');
  const forked = { ...breaking('c0', 'c1'), 'evals/evals.yml': { ...origin.json('evals/evals.yml'), cases } };
  expect(await step(pullRequest(forked, { number: 1, from: 'stranger/shop' }))).toMatchObject({
    code: 1,
    blamed: ['c1'],
    unguarded: 1,
  });
  expect(messages(uploaded())).toContain('This change deletes 1 case: c2');
  const stored = () => storage.caches.filter(({ key }) => key.includes('-provisional-'));
  expect(new Set(stored().map(({ scope }) => scope))).toEqual(new Set(['refs/heads/main']));
  // Its code could write to the cache by itself. Here that is an empty list, newer than the default branch's.
  storage.caches.push({ ...stored()[0], scope: 'refs/pull/1/merge' });

  expect(await push({ ...breaking(), ...withCases(9) })).toMatchObject({ verdict: 'pass', provisional: 9 });
  expect(uploaded().run.notes.join()).toContain('Made provisional entries for 2 cases (c0, c8)');
  expect(await step(pullRequest(breaking('c0', 'c8'), { number: 2 }))).toMatchObject({ code: 1, blamed: ['c0', 'c8'] });
  expect(await step(mergeGroup())).toMatchObject({ code: 1, blamed: ['c0', 'c8'] });

  expect(await push(breaking('c3'))).toMatchObject({ code: 1, blamed: ['c3'] });
  expect(await step(pullRequest({ 'README.md': 'Hello.' }, { number: 3 }))).toMatchObject({
    code: 0,
    verdict: 'inconclusive',
  });
  expect(await step(mergeGroup())).toMatchObject({ code: 0, verdict: 'inconclusive' });

  storage.caches.length = 0;
  expect(await push({ 'README.md': 'Again.' })).toMatchObject({ code: 0, verdict: 'inconclusive', provisional: 9 });
  expect(messages(uploaded())).toMatch(/or they were lost.*by hand: c3/);
}, 400_000);
