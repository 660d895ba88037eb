import { expect, test } from 'vitest';
import { cachedSuite, rewrite } from '../support/model-agent.js';

const offering = (...names) => `async ({ input }) => {
  const tools = ${JSON.stringify(names)}.map((name) => ({ type: 'function', function: { name } }));
  const said = await ask(input, { tools });
  return { output: input, toolCalls: (said.tool_calls ?? []).map((call) => call.function) };
}`;

test('a run counts the cases that call and check each tool, and names those that are untested or gone', async () => {
  const cases = [
    { id: 'a', input: 'find', expected: 'find', quick: true, graders: [{ type: 'tools', calls: 'look_up' }] },
    { id: 'b', input: 'find too', expected: 'find', graders: [{ type: 'tools', forbid: 'ref*' }] },
  ];
  const script = () => ({ call: { name: 'look_up' } });
  const { demo, run } = await cachedSuite(script, offering('look_up', 'refund', 'erase', 'export'), { cases });
  await run('baseline --trials 5');
  rewrite(demo, offering('look_up', 'refund', 'erase'));
  const notes = [
    'No case calls or checks 1 of the 3 tools on offer: `erase`.',
    'The model is no longer offered 1 tool that the baseline had: `export`.',
  ];
  const tools = {
    look_up: { called: 2, checked: 1 },
    refund: { called: 0, checked: 1 },
    erase: { called: 0, checked: 0 },
  };
  const expected = { verdict: 'pass', tools, run: { notes: expect.arrayContaining(notes) } };
  expect(await run()).toMatchObject(expected);
  expect(await run('run --resume')).toMatchObject({ ...expected, live: 0 });
  // A case that a subset leaves out still checks its tool.
  expect((await run('run --subset quick')).run.notes).toEqual(expect.arrayContaining(notes));
}, 60_000);
