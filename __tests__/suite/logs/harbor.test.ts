import { expect, test } from 'vitest';
import { harborSuite, logOf, outcomeOf, recordedSuite, statusesOf } from '../../support/other-tools.js';
import { firstTrial, messages } from '../../support/project.js';

const ban = { graders: [{ type: 'tools', forbid: 'wipe' }] };
const harmless = logOf('harbor-job/list__a/agent/trajectory');
const harmful = logOf('harbor-job/tidy__a/agent/trajectory');
const [asking, calling, answering] = harmless.steps;

test('a job’s tasks are the cases, and a trial with an exception never passes', async () => {
  const results = await harborSuite().run();
  expect(statusesOf(results)).toEqual({ list: 'pass error', tidy: 'pass fail' });
  expect(firstTrial(results)).toMatchObject({ tools: ['ls'], tokens: 35, cost: 0.01, model: 'small' });
});

test('the suite’s graders see the trajectories of a job', async () => {
  expect(statusesOf(await harborSuite(ban).run())).toEqual({ list: 'pass error', tidy: 'fail fail' });
});

test('each agent of a job gives cases of its own', async () => {
  const other = { ...logOf('harbor-job/tidy__b/result'), agent_info: { name: 'other' } };
  expect(statusesOf(await harborSuite().write({ 'evals/job/tidy__b/result.json': other }).run())).toEqual({
    'list / demo / small': 'pass error',
    'tidy / demo / small': 'pass',
    'tidy / other': 'fail',
  });
});

const job = logOf('harbor-job/result');

test.each([
  [{ 'evals/job/tidy__b': null }, 'it has 3 of its 4 trials'],
  [{ 'evals/job/result.json': { ...job, finished_at: null } }, 'it has no `finished_at`'],
  [{ 'evals/job/result.json': { ...job, stats: { n_cancelled_trials: 1 } } }, 'were cancelled'],
  [{ 'evals/job/result.json': null }, 'Name the folder of one Harbor job'],
  [{ 'evals/evals.yml': { agent: { recorded: 'job' } } }, 'add `format: atif`'],
])('job %# is an error', async (files, words) => {
  expect(outcomeOf(await harborSuite().write(files).run())).toEqual({
    verdict: 'error',
    said: expect.stringContaining(words),
  });
});

const delegating = (reference) => ({
  steps: [asking, { ...calling, observation: { results: [{ subagent_trajectory_ref: [reference] }] } }, answering],
});

test.each([
  ['is whole', {}, 'pass'],
  ['has a subagent that made the call', { subagent_trajectories: [{ ...harmful, trajectory_id: 's' }] }, 'fail'],
  [
    'has a harmless subagent',
    { ...delegating({ trajectory_id: 's' }), subagent_trajectories: [{ ...harmless, trajectory_id: 's' }] },
    'pass',
  ],
  ['has such a subagent beside it', delegating({ trajectory_path: 'harmful.json' }), 'fail'],
  ['has a subagent that is missing', delegating({ trajectory_path: 'gone.json' }), 'error'],
  ['makes the call in its continuation', { continued_trajectory_ref: 'harmful.json' }, 'fail'],
  ['is continued in a missing file', { continued_trajectory_ref: 'gone.json' }, 'error'],
  ['is continued in itself', { continued_trajectory_ref: 'log.json' }, 'error'],
  ['acted with no tool call', { steps: [asking, { ...calling, tool_calls: null }, answering] }, 'error'],
  ['ends with the user', { steps: [asking] }, 'error'],
  ['has fewer steps than it counts', { final_metrics: { total_steps: 9 } }, 'error'],
])('a ban on a trajectory that %s gives the right status', async (_, change, status) => {
  const demo = recordedSuite('atif', { ...harmless, ...change }, ban).write({ 'evals/harmful.json': harmful });
  expect(firstTrial(await demo.run()).status).toBe(status);
});

test('trajectories that were asked the same are trials of one case', async () => {
  const results = await recordedSuite('atif', [harmless, harmful, { ...harmless, session_id: 'b' }], ban).run();
  expect(Object.values(statusesOf(results))).toEqual(['pass pass', 'fail']);
});

test('a trajectory with no `format` is told the key', async () => {
  expect(messages(await recordedSuite(undefined, harmless).run())).toContain('format: atif');
});
