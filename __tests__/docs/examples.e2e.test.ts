import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examples, widerRefundWindow } from '../support/example.js';
import { fakeModel, shown } from '../support/fake-model.js';
import { bundled, repository, start } from '../support/project.js';

test.each(['evals-example', 'evals-example/coding', 'evals-example/skill', 'evals-example/retrieval'])(
  '%s is clean, and passes against its baseline with no key',
  async (path) => {
    const demo = examples();
    expect(await demo.cliJson(`check ${path}`)).toMatchObject({ code: 0, findings: [] });
    expect(await demo.cliJson(`run ${path}`)).toMatchObject({
      verdict: 'pass',
      summary: { passRate: 1 },
      dataset: { sha256: demo.json(`${path}/baseline.json`).dataset.sha256 },
    });
  },
);

test('with seeded slips, a fluke is cleared and a real break is confirmed', async () => {
  const demo = examples();
  const changes = async () => {
    const { verdict, cases } = await demo.cliJson('run evals-example', { FLAKY_SEED: '1' });
    return [verdict, cases.flatMap(({ id, change }) => (change === 'same' ? [] : `${id} ${change}`))];
  };
  expect(await changes()).toEqual(['pass', ['status-item flaky']]);
  demo.write(widerRefundWindow(demo));
  expect(await changes()).toEqual(['fail', ['refund-day-31 broke', 'refund-day-45 broke', 'status-item flaky']]);
});

test('the support agent says that it has no model, and uses one when given a key', async () => {
  const call = [{ type: 'tool_use', id: 't1', name: 'get_order', input: { order: '1001' } }];
  const model = await fakeModel(({ messages }) =>
    messages.length === 1 ? { content: call } : { text: messages[2].content[0].content },
  );
  const demo = examples();
  await demo.cli('run evals-example --case status-processing');
  expect(demo.read('.agent-evals/latest/report.md')).toContain('a rule-based policy');
  const { cases } = await demo.cliJson('run evals-example --case status-processing', {
    ANTHROPIC_API_KEY: 'not-a-real-key',
    ANTHROPIC_BASE_URL: model.url,
  });
  expect(cases[0].trials[0]).toMatchObject({ status: 'pass', tools: ['get_order'], tokens: 220 });
});

test('the judged example, and the command for a live endpoint, run against a stand-in', async () => {
  const model = await fakeModel((body) => ({
    verdict: body.output_config.format.schema.properties.claims
      ? { claims: [{ claim: shown(body).output, supported: true }] }
      : { invented: [] },
  }));
  const [demo, judged] = [examples(), 'evals-example/retrieval/judged'];
  const env = { ANTHROPIC_API_KEY: 'not-a-real-key', ANTHROPIC_BASE_URL: model.url };
  expect(Object.keys((await demo.cliJson(`run ${judged}`, env)).criteria)).toEqual([
    'grounding',
    'hallucination',
    'replay',
    'schema',
  ]);
  expect(await demo.cliJson(`calibrate ${judged}/labels.jsonl --suite ${judged}`, env)).toMatchObject({
    code: 0,
    confusion: { tp: 4, fp: 4 },
    kappa: 0,
  });
});

test('the gateway’s example runs with no key, and sees the calls of an agent that returns only text', async () => {
  const demo = examples();
  const command = [
    'evals-example/gateway/scripted-model.mjs',
    bundled('cli.js'),
    'run',
    'evals-example/gateway',
    '--json',
  ];
  const { stdout } = await start(process.execPath, command, { cwd: demo.root, env: { SCRIPTED_MODEL_PORT: '0' } });
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'pass',
    findings: [],
    summary: { passRate: 1, modelCalls: { live: 7 } },
  });
});

test('in the conversation example, another order of questions stays green, and a skipped confirmation is red at its turn', async () => {
  const [demo, folder] = [examples(), 'evals-example/conversation'];
  const source = demo.read(`${folder}/agent.mjs`);
  const runWith = async (from, to) => {
    demo.write({ [`${folder}/agent.mjs`]: source.replace(from, to) });
    const command = [`${folder}/scripted-user.mjs`, bundled('cli.js'), 'run', folder];
    return (await start(process.execPath, command, { cwd: demo.root, env: { SCRIPTED_MODEL_PORT: '0' } })).code;
  };
  expect(await runWith("['order', 'email']", "['email', 'order']")).toBe(0);
  expect(demo.json('.agent-evals/latest/results.json')).toMatchObject({ verdict: 'pass', summary: { passRate: 1 } });
  expect((await demo.cli('show cancel')).stdout).toMatch(
    /Turn 1\n +user +I want to cancel an order.\n +agent +What is your e-mail[^]*Turn 4\n +user +Yes, please.\n +tool +cancel_order[^]*ended +by the user/,
  );
  expect(await runWith('CONFIRM = true', 'CONFIRM = false')).toBe(1);
  const comment = demo.read('.agent-evals/latest/report.md');
  expect(comment).toMatch(/\| cancel \|.*in turn 3: it cancelled the order without a confirmation/);
  expect(comment).toMatch(/\| second-thoughts \|.*in turn 3: called `cancel_order`/);
  expect(comment).toMatch(/\| all-at-once \|.*`turn-1.tools`: in turn 1: called `cancel_order`/);
});

test('the refund example passes with no key, and is red when the agent tries again without looking', async () => {
  const demo = examples();
  const file = 'evals-example/refund/agent.mjs';
  const careful = await demo.cliJson('run evals-example/refund');
  const careless = await demo
    .write({ [file]: demo.read(file).replace('data.length || ', '') })
    .cliJson('run evals-example/refund');
  expect({ careful, careless }).toMatchObject({
    careful: { verdict: 'pass', findings: [] },
    careless: { verdict: 'fail', regressions: [{ id: 'failed-but-went-through' }] },
  });
});

test('the MCP example runs with no key and no agent code', async () => {
  const demo = examples();
  symlinkSync(join(repository, 'node_modules'), demo.path('node_modules'));
  const command = ['evals-example/mcp/scripted-model.mjs', bundled('cli.js'), 'run', 'evals-example/mcp', '--json'];
  const { stdout } = await start(process.execPath, command, { cwd: demo.root, env: { SCRIPTED_MODEL_PORT: '0' } });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'pass', findings: [], summary: { passRate: 1 } });
});
