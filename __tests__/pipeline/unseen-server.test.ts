import { expect, onTestFinished, test } from 'vitest';
import { messages, project } from '../support/project.js';
import { listen } from '../support/server.js';

test.each([
  ['off', { warned: false, noted: true }],
  ['only', { warned: true, noted: false }],
])('with the cache %s, a run says that it cannot see a server that it did not start', async (cache, expected) => {
  const server = await listen(() => ({ body: { output: 'hello' } }));
  onTestFinished(server.close);
  const cases = [{ input: 'hello', graders: [{ type: 'contains', value: 'hello' }] }];
  const results = await project({ 'evals/evals.yml': { agent: { http: server.url }, gateway: true, cases } }).run({
    cache,
  });
  expect({
    warned: messages(results).includes('they are live in spite of `cache: only`'),
    noted: results.run.notes.join().includes('cannot see or cache'),
  }).toEqual(expected);
});
