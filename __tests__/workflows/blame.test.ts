import { expect, test } from 'vitest';
import { workflowFile } from '../../src/cli/init-files.js';
import { act } from '../support/act.js';
import {
  agentFiles,
  agents,
  blameSuite,
  editedPrompt,
  HARMFUL,
  harmfulLine,
  longPrompt,
  misledModel,
} from '../support/blamed-agent.js';
import { world } from '../support/github-world.js';
import { project } from '../support/project.js';

test('of five edits to a long prompt, the one that breaks the case gets the annotation', async () => {
  const model = await misledModel();
  const cases = [{ id: 'too-late', input: 'anthropic wants a late refund', expected: 'denied', quick: true }];
  const origin = project({ ...agentFiles, 'evals/evals.yml': blameSuite(agents.Python, cases) });
  await origin.cli('baseline', model.env);
  const github = await world(origin);
  const { hub, event, pullRequest, uploaded } = github;
  const run = (happened) => act(github, workflowFile('evals'), happened, model.env);

  expect(await run(event('push'))).toMatchObject({ code: 0 });
  // The test merge has the line one further down than the pull request's head, to which the check belongs.
  const meanwhile = { 'prompts/system.md': `You work for a shop.\n${longPrompt}` };
  expect(await run(pullRequest({ 'prompts/system.md': editedPrompt }, { meanwhile }))).toMatchObject({ code: 1 });
  expect(uploaded().blame).toMatchObject([{ case: 'too-late', outcome: 'found', changes: [{ after: HARMFUL }] }]);
  const sentence = 'Undoing this line of prompts/system.md makes too-late pass 4 of 4.';
  expect(hub.checks).toHaveLength(2);
  expect(hub.checks[1].output.annotations).toMatchObject([
    { path: 'evals/evals.yml' },
    { path: 'prompts/system.md', start_line: harmfulLine, message: expect.stringContaining(sentence) },
  ]);
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining(sentence) }]);
}, 200_000);
