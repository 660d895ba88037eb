import { expect, test } from 'vitest';
import { fakeModel } from '../../support/fake-model.js';
import { echoCases, suite } from '../../support/project.js';
const noting = '({ id, input }) => (note(id), input)';

test('a judge that refuses everything stops the run early', async () => {
  const model = await fakeModel(() => ({ status: 400 }));
  const demo = suite(noting, {
    cases: echoCases(200),
    judge: model.settings(),
    graders: [{ type: 'judge', rubric: 'Is it polite?' }],
  });
  expect((await demo.cli('run')).code).toBe(2);
  expect(demo.rows('calls.log').length).toBeLessThan(20);
});
