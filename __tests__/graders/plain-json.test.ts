import { expect, test } from 'vitest';
import { fakeModel } from '../support/fake-model.js';
import { echo, firstTrial, suite } from '../support/project.js';

const verdict = { reason: 'fine', score: 1, message: 'hello', done: true, faithful: true };

const withoutSchemas = (answer = verdict) =>
  fakeModel((body) =>
    body.response_format?.type === 'json_schema' || body.output_config?.format
      ? { status: 400, message: 'This response_format type is unavailable now' }
      : { verdict: answer },
  );

const uses = {
  judge: { graders: [{ type: 'judge', rubric: 'It is polite.' }] },
  simulatedUser: { cases: [{ simulatedUser: 'Say hello.', expected: 'hello' }] },
};

test.each([
  ['judge', 'openai', { type: 'json_object' }],
  ['judge', 'anthropic', undefined],
  ['simulatedUser', 'openai', { type: 'json_object' }],
])(
  'the error for a %s on %s without JSON Schema mode names the key that makes it work',
  async (key, provider, mode) => {
    const model = await withoutSchemas();
    const run = async (output) =>
      firstTrial(await suite(echo, { ...uses[key], [key]: { ...model.settings(provider), output } }).run());
    expect((await run(undefined)).error).toContain(`set \`${key}: { output: json }\``);
    expect((await run('json')).status).toBe('pass');
    const last = model.requests.at(-1);
    expect(last.response_format).toEqual(mode);
    expect(JSON.stringify(last.system ?? last.messages[0])).toMatch(/JSON Schema: .*reason/);
  },
);

test('a verdict in plain JSON is still validated', async () => {
  const model = await withoutSchemas({ reason: 'fine', score: 10 });
  const results = await suite(echo, { ...uses.judge, judge: { ...model.settings(), output: 'json' } }).run();
  expect(firstTrial(results)).toMatchObject({ status: 'error', error: expect.stringContaining('from 0 to 1') });
});
