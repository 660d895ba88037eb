import { expect, test } from 'vitest';
import { agentFile, suite } from '../support/project.js';

const agent = (ending) => `() => ({ output: 'Sorry', toolCalls: [{ name: 'get_order', ${ending} }] })`;

test('a tool that starts to throw is red, and the report names the case and quotes the error', async () => {
  const demo = suite(agent('result: 1'), { graders: [{ type: 'tools', calls: ['get_*'] }] });
  await demo.cli('baseline');
  expect(demo.json('evals/baseline.json').cases[0].toolErrors).toEqual({ get_order: { called: 10 } });
  demo.write({ 'evals/agent.mjs': agentFile(agent('error: { message: "ordr is not defined" }')) });
  expect(await demo.cliJson('run')).toMatchObject({
    code: 1,
    findings: expect.arrayContaining([expect.objectContaining({ message: expect.stringContaining('ordr is not') })]),
    regressions: [{ id: 'a', blamed: true }],
  });
});
