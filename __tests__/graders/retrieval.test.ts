import { expect, test } from 'vitest';
import { graded } from '../support/grading.js';
import { firstTrial, messages } from '../support/project.js';

const docs = ['doc-70', 'doc-7', 'doc-2'].map((id) => ({ id, text: `About ${id.length} things.` }));

test.each([
  [{ value: ['doc-7'] }, docs, 'pass', 1],
  [{ value: 'doc-7', k: 1 }, docs, 'fail', 0],
  [{ value: ['doc-7', 'doc-9'] }, docs, 'fail', 0.5],
  [{ value: ['doc-7', 'doc-9', 'doc-7'], threshold: 0.5 }, docs, 'pass', 0.5],
  [{ value: '["doc-7", "doc-2"]' }, docs, 'pass', 1],
  [{ value: 7 }, [{ id: '7' }], 'pass', 1],
  [{ value: 'doc-7' }, ['doc-7'], 'pass', 1],
  [{ value: 'a.md' }, [[{ page_content: 'x', metadata: { source: 'a.md' } }, 0.9]], 'pass', 1],
  [{ value: 'n1' }, [{ node: { id_: 'n1', text: 'x' }, score: 1 }], 'pass', 1],
  [{ value: 'within 30 days' }, ['Return it within\n30 days.'], 'pass', 1],
  [{ value: '30 days' }, ['Return it within 130 days.'], 'fail', 0],
  [{ value: 'doc-7' }, [{ id: 'doc-1', text: 'See doc-7.' }], 'fail', 0],
  [{ value: 'doc-7' }, [], 'fail', 0],
  [{ value: 'doc-7' }, undefined, 'error', undefined],
  [{ value: 'doc-7', not: true }, docs, 'fail', 1],
  [{ value: 'doc-9', not: true }, docs, 'pass', 0],
  [{ value: 'doc-9', not: true }, [], 'pass', 0],
  [{ value: 'doc-9', not: true }, undefined, 'error', undefined],
  [{ value: 'doc-9', not: true }, ['Only the text of a passage.'], 'error', undefined],
  [{ value: 'doc-9', not: true }, [{ id: 'chunk-1', parent: 'doc-9' }], 'error', undefined],
  [{ value: 'the salary list', not: true }, [{ id: 'doc-1' }], 'error', undefined],
  [{ value: ['doc-7', 'doc-9'], threshold: 0.01, not: true }, docs, 'fail', 0.5],
])('%j on %j gives %s', async (options, context, status, score) => {
  const trial = firstTrial(await graded({ type: 'retrieval', ...options }, { output: 'x', context }));
  expect({ status: trial.status, score: trial.grades[0].score }).toEqual({ status, score });
});

test('the reason names what is missing, and what came in its place', async () => {
  const results = await graded({ type: 'retrieval', k: 1 }, { output: 'x', context: docs }, { expected: 'doc-7' });
  expect(firstTrial(results).grades[0].reason).toBe('did not find "doc-7" among the first 1 passage: "doc-70"');
});

test.each([
  [{ value: [] }, 'must be the id or the text'],
  [{ value: ['a', 'b'], not: true }, 'fails only if all of it is retrieved'],
])('%j is refused', async (options, problem) => {
  expect(messages(await graded({ type: 'retrieval', ...options }, 'x'))).toContain(problem);
});
