import { expect, onTestFinished, test } from 'vitest';
import { range } from '../support/project.js';
import { shopModel } from '../support/shop-model.js';
import { behindGateway, frameworkSuite, sdks } from './agents.js';

const orders = range(8).map((n) => `A${n}00`);

const cases = orders.map((order, n) => ({
  id: order,
  input: n % 4 ? `Please refund ${order}` : `What is the status of ${order}?`,
  graders: [{ type: 'tools', match: 'exact', calls: n % 4 ? [{ name: 'issue_refund', args: { order } }] : [] }],
}));

test.each(Object.entries(behindGateway))(
  '%s: each trial gets its own calls and tokens, and a second run calls no model',
  async (name, code) => {
    const model = await shopModel({ together: 8 });
    onTestFinished(model.close);
    const demo = frameworkSuite(code, (settings) => ({ ...settings, gateway: true, cases, concurrency: 8 }));
    const first = await demo.cliJson('run', model.env);
    expect(first).toMatchObject({
      verdict: 'pass',
      findings: [],
      summary: { passRate: 1, modelCalls: { live: model.requests.length } },
    });
    expect(Object.fromEntries(first.cases.map(({ id, trials }) => [id, trials[0].tokens]))).toEqual(model.tokens);
    expect(first.summary.cost).toBeGreaterThan(0);
    const { reply } = demo.rows('.agent-evals/latest/trials.jsonl').find(({ id }) => id === 'A100');
    if (!(name in sdks || name.startsWith('curl')))
      expect(JSON.stringify(reply.toolCalls[0].result)).toContain('Refunded A100');

    const calls = model.requests.length;
    const second = await demo.cliJson('run --concurrency 1', model.env);
    expect([second.cacheMisses, second.verdict, second.summary.modelCalls, model.requests.length]).toEqual([
      [],
      'pass',
      { live: 0, cached: calls },
      calls,
    ]);
  },
  240_000,
);
