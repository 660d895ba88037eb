import { expect, test } from 'vitest';
import { workflowFile } from '../../src/cli/init-files.js';
import { act } from '../support/act.js';
import { world } from '../support/github-world.js';
import { chatModel, gatewaySuite, lookingUp, modelAgentFile } from '../support/model-agent.js';
import { echoCases, messages } from '../support/project.js';

const agent = ({ days = 30, result = 'found', broken = [], comment = '' } = {}) => ({
  'evals/agent.mjs': modelAgentFile(`async ({ id, category, input }) => { /* ${comment} */
    if (!process.env.OPENAI_API_KEY) throw new Error('The client needs a key.');
    const answer = await loop(input, { system: 'Refund within ${days} days.', tool: () => (category === 'k1' ? '${result}' : 'found') });
    return ${JSON.stringify(broken)}.includes(id) ? 'wrong' : answer;
  }`),
});

test('through a repository’s life, each change pays for, and answers for, only what it changed', async () => {
  const confused = ({ messages: [system, user, , result] }) =>
    result && system.content.includes('60') && user.content === 'text 2';
  const model = await chatModel((body) => (confused(body) ? { text: 'wrong' } : lookingUp(body)));
  const origin = gatewaySuite(
    '',
    { cases: echoCases(40, (n) => ({ category: `k${n % 4}` })) },
    { ...agent(), 'evals/thresholds.yml': {} },
  );
  await origin.cli('baseline', model.env);
  const github = await world(origin);
  const { hub, event, pullRequest, uploaded } = github;
  async function step(happened, env) {
    const before = model.requests.length;
    const { code } = await act(github, workflowFile('evals'), happened, { ...model.env, ...env });
    return [code, uploaded().verdict, model.requests.length - before];
  }
  const lastComment = () => hub.comments.at(-1).body;

  expect(await step(event('push'))).toEqual([0, 'pass', 80]);
  expect(await step(pullRequest(agent({ comment: 'Tidied.' }), { number: 1 }))).toEqual([0, 'pass', 0]);
  expect(lastComment()).toContain('0 live and 80 from the cache');
  expect(
    await step(pullRequest(agent({ comment: 'Tidied more.' }), { number: 2, from: 'stranger/shop' }), {
      OPENAI_API_KEY: '',
    }),
  ).toEqual([0, 'pass', 0]);
  expect(await step(pullRequest(agent({ result: 'shipped' }), { number: 3 }))).toEqual([0, 'pass', 10]);
  expect(await step(pullRequest(agent({ result: 'shipped', comment: 'Again.' }), { number: 3 }))).toEqual([
    0,
    'pass',
    0,
  ]);

  const [code, verdict, calls] = await step(pullRequest(agent({ days: 60 }), { number: 4 }));
  // The rest of the calls are blame's, which `init` turns on.
  expect({ code, verdict, calls }).toEqual({ code: 1, verdict: 'fail', calls: uploaded().summary.modelCalls.live });
  expect(calls - 2 * (40 + uploaded().summary.extraTrials)).toBeLessThanOrEqual(2 * 8);
  expect(uploaded().blame).toMatchObject([{ case: 'c2', outcome: 'found' }]);
  expect(lastComment()).toMatch(/c2 failed.*system prompt, 40 cases: `30 days` → `60 days`/s);

  const commit = origin.commit(agent({ broken: ['c5'] }));
  expect((await step(event('push'))).slice(0, 2)).toEqual([1, 'fail']);
  expect(await step(pullRequest({ 'README.md': 'Hello.' }, { number: 5 }))).toEqual([0, 'inconclusive', 0]);
  expect(messages(uploaded())).toContain(`c5 was already broken on the base branch at ${commit.slice(0, 7)}`);
  expect((await step(pullRequest(agent({ broken: ['c5', 'c6'] }), { number: 6 }))).slice(0, 2)).toEqual([1, 'fail']);
  expect(uploaded().regressions.filter(({ blamed }) => blamed)).toMatchObject([{ id: 'c6' }]);

  origin.commit(agent());
  expect(await step(event('schedule'))).toEqual([0, 'pass', 80]);
}, 400_000);
