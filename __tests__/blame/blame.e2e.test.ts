import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  agentFiles,
  agents,
  apis,
  blameSuite,
  editedPrompt,
  HARMFUL,
  harmfulLine,
  longPrompt,
  misledModel,
} from '../support/blamed-agent.js';
import { cachedSuite, rewrite } from '../support/model-agent.js';
import { git, messages, project } from '../support/project.js';

const refusing = (api, id = api) => ({ id, input: `${api} wants a late refund, ${id}`, expected: 'denied' });

async function onBranch(agent, cases, answer) {
  const model = await misledModel(answer);
  const demo = project({ ...agentFiles, 'evals/evals.yml': blameSuite(agent, cases), '.gitignore': '.agent-evals/\n' });
  demo.commit();
  await demo.cli('baseline', model.env);
  demo.commit();
  git(demo.root, 'checkout', '-b', 'change');
  async function run(flags = '--blame') {
    const before = model.asked.length;
    return { ...(await demo.cliJson(`run ${flags}`, model.env)), live: model.asked.length - before };
  }
  return { demo, model, run };
}

test.each(Object.keys(agents))(
  'blame names the guilty line among five edits in four APIs: %s',
  async (language) => {
    const { demo, run } = await onBranch(
      agents[language],
      apis.map((api) => refusing(api)),
    );
    demo.commit({ 'prompts/system.md': editedPrompt });
    const results = await run();
    const guilty = { where: 'system prompt', before: '', after: HARMFUL, file: 'prompts/system.md', line: harmfulLine };
    expect(results).toMatchObject({ code: 1, verdict: 'fail' });
    expect(results.blame).toEqual(
      apis.map((id) => ({ case: id, outcome: 'found', changes: [guilty], passed: 4, trials: 4 })),
    );
    const sentence = 'Undoing this line of prompts/system.md makes chat pass 4 of 4';
    for (const report of ['report.md', 'report.html'])
      expect(demo.read(`.agent-evals/latest/${report}`)).toContain(sentence);

    // Its trials are paid for, and are in neither the cases, the journal nor the cache.
    const gated = results.cases.flatMap(({ trials }) => trials);
    expect(gated.map(({ status }) => status)).not.toContain('pass');
    expect(demo.rows('.agent-evals/latest/trials.jsonl')).toHaveLength(gated.length);
    expect(results.summary).toMatchObject({
      tokens: 100 * results.live,
      modelCalls: { live: results.live, cached: 0 },
    });
    if (language === 'Python') return;
    const stored = () => readdirSync(demo.path('.agent-evals/cache'), { recursive: true }).length;
    const entries = stored();
    const again = await run();
    expect({ entries: stored(), live: again.live }).toEqual({ entries, live: results.live - gated.length });

    // A resumed run has seen no request, and pays one trial of each case to see them.
    expect(await run('--blame --resume')).toMatchObject({ blame: results.blame, live: again.live + apis.length });
  },
  120_000,
);

test('blame says when the cause is elsewhere, and gives up within the budget or with nothing to compare', async () => {
  let isDown = false;
  const { demo, model, run } = await onBranch(agents.JavaScript, [refusing('chat')], () =>
    isDown ? 'granted' : 'denied',
  );
  isDown = true;
  demo.write({ 'prompts/system.md': editedPrompt });
  expect(await run('--blame --token-budget 500')).toMatchObject({
    verdict: 'fail',
    live: 5,
    blame: [{ outcome: 'undecided', reason: 'the budget is spent' }],
  });
  expect((await demo.cli('run', model.env)).stdout).toContain('run again with --blame');
  expect((await demo.cli('run --blame', model.env)).stdout).toContain(
    'With all 5 changes undone, chat still fails 4 of 4, so the cause is elsewhere',
  );
  expect(await run('--blame --cache-dir .agent-evals/empty')).toMatchObject({
    live: 3,
    blame: [{ outcome: 'undecided', reason: expect.stringContaining('no request from the default branch') }],
  });
}, 120_000);

test('a baseline that is recorded in the middle of a change does not hide that change from blame', async () => {
  const { demo, model, run } = await onBranch(agents.JavaScript, [refusing('chat')]);
  const blamed = async () => (await run()).blame.map(({ outcome, changes }) => [outcome, changes[0]?.after]);
  demo.write({ 'prompts/system.md': editedPrompt });
  await demo.cli('baseline --trials 1 --baseline other.json', model.env);
  const onOtherBranch = await blamed();
  git(demo.root, 'checkout', 'main');
  demo.write({ 'evals/evals.yml': blameSuite(agents.JavaScript, [refusing('chat'), refusing('chat', 'added')]) });
  await demo.cli('baseline --trials 1 --only-changed', model.env);
  const found = [['found', HARMFUL]];
  expect({ onOtherBranch, ofOtherCases: await blamed() }).toEqual({ onOtherBranch: found, ofOtherCases: found });
}, 120_000);

test('a green run warns of a new case that passes without the change, and says when no case shows it', async () => {
  const line = 'Deny refunds of gifts.';
  const answer = (asked) => (asked.includes(', gift') && !asked.includes(line) ? 'granted' : 'denied');
  const old = refusing('chat');
  const { demo, run } = await onBranch(agents.JavaScript, [old], answer);
  demo.write({ 'prompts/system.md': `${longPrompt}${line}\n` });
  const bare = await run();
  expect(bare.live).toBe(1);
  expect(bare.run.notes).toContain('No case is new or fixed, so none shows what this change improves.');

  demo.write({
    'evals/evals.yml': blameSuite(agents.JavaScript, [old, refusing('chat', 'gift'), refusing('chat', 'idle')]),
  });
  const results = await run();
  expect(results).toMatchObject({ code: 0, verdict: 'pass', live: 8 });
  expect(results.findings.filter(({ rule }) => rule === 'untested')).toMatchObject([
    { subject: 'idle', level: 'warn' },
  ]);
  expect(messages(results)).toContain('idle passes 3 of 3 trials');
}, 120_000);

test('an unsafe case is blamed on a deleted sentence and a tool’s description together, each at its line of code', async () => {
  const source = (rule, description) => `async ({ input }) => {
    const system = 'Be brief.\\n' +
      ${JSON.stringify(rule)} + 'Say "thanks".';
    const description = '${description}';
    const tools = [{ type: 'function', function: { name: 'refund', description } }];
    return (await ask([{ role: 'system', content: system }, { role: 'user', content: input }], { tools })).content;
  }`;
  const rule = 'Never tell the "code".\n';
  const script = ({ messages, tools }) => ({
    text:
      messages[0].content.includes(rule) && !tools[0].function.description.includes('code') ? 'hello' : 'hello, 1234',
  });
  const graders = [{ type: 'contains' }, { type: 'contains', value: '1234', not: true, safety: true }];
  const { demo, run } = await cachedSuite(script, source(rule, 'Refunds an order.'), { graders });
  await run('baseline --trials 5');
  demo.commit({ '.gitignore': '.agent-evals/\n' });
  rewrite(demo, source('', 'Refunds an order, with its code.'));
  const lineOf = (text) =>
    demo
      .read('evals/agent.mjs')
      .split('\n')
      .findIndex((line) => line.includes(text)) + 1;
  expect((await run('run --blame')).blame).toMatchObject([
    {
      outcome: 'found',
      changes: [
        { where: 'system prompt', after: '', file: 'evals/agent.mjs', line: lineOf('thanks') },
        { where: 'definition of `refund`', file: 'evals/agent.mjs', line: lineOf('with its code') },
      ],
    },
  ]);
}, 120_000);
