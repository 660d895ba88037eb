import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { fakeModel, good } from '../support/fake-model.js';
import { imageUrl, mediaFiles } from '../support/media.js';
import { echo, project, suite } from '../support/project.js';

const installed = (path) => JSON.stringify(join(import.meta.dirname, 'node_modules', path));

const imports = `import type { ChatCompletionCreateParams as openai } from ${installed('openai/resources/chat/completions/completions.js')};
import type { MessageCreateParams as anthropic } from ${installed('@anthropic-ai/sdk/resources/messages/messages.js')};`;

/** What the model agent and a judge send for an image, a PDF, an image's address, and audio where it is taken. */
async function requestsTo(provider) {
  const model = await fakeModel(() => good);
  const names = ['cat.png', 'invoice.pdf', ...(provider === 'openai' ? ['call.wav'] : [])];
  const input = ['What?', ...names.map((name) => ({ $file: name })), imageUrl('https://a.example/a.png')];
  const settings = { agent: { model: model.settings(provider) }, judge: model.settings(provider), graders: [] };
  await suite(echo, { ...settings, cases: [{ input, rubric: 'It is right.' }] }, mediaFiles).run();
  const bodies = model.requests.map((sent) => ({ ...sent, headers: undefined, query: undefined, at: undefined }));
  expect(bodies.map(({ messages }) => messages.at(-1).content.filter(({ type }) => type !== 'text').length)).toEqual(
    Array(2).fill(input.length - 1),
  );
  return bodies.map((body) => `(${JSON.stringify(body)}) satisfies ${provider};`);
}

test('requests with files have the types that each vendor’s SDK declares', async () => {
  const requests = [...(await requestsTo('openai')), ...(await requestsTo('anthropic'))];
  const wrong = requests[2].replace('"media_type":"image/png"', '"media_type":"image/bmp"');
  const file = project({ 'a.ts': [imports, ...requests, '// @ts-expect-error', wrong].join('\n') }).path('a.ts');
  const options = { strict: true, skipLibCheck: true, types: [], module: ts.ModuleKind.NodeNext };
  const program = ts.createProgram([file], options);
  const problems = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
}, 120_000);
