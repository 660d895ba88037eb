import { expect, test } from 'vitest';
import { fakeModel, good } from '../support/fake-model.js';
import { bundled, echo, start, suite } from '../support/project.js';

test('the library leaves its host process as it found it', async () => {
  const model = await fakeModel(() => good);
  const demo = suite(echo, { judge: model.settings(), graders: [{ type: 'judge', rubric: 'kind' }] });
  const script = `import { cachedDataVersionTag } from 'node:v8';
import { pathToFileURL } from 'node:url';
const state = () => JSON.stringify([process.env, process.cwd(), process.exitCode, process.eventNames(), cachedDataVersionTag(), globalThis.AI_SDK_LOG_WARNINGS]);
const before = state();
const { grade, close } = await (await import(pathToFileURL(${JSON.stringify(bundled('index.js'))}))).loadGrader('evals');
const { status } = await grade({ output: 'hello' });
close();
console.log(status, state() === before);`;
  expect((await start(process.execPath, ['--input-type=module', '-e', script], { cwd: demo.root })).stdout).toBe(
    'pass true\n',
  );
});
