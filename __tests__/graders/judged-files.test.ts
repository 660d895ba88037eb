import { describe, expect, test } from 'vitest';
import { separateFiles } from '../../src/graders/judged-files.js';
import { fakeModel, good, shown } from '../support/fake-model.js';
import { graded } from '../support/grading.js';
import { bytes, gif, imageUrl, mediaFiles, pdf, png, pngUrl, svg, wav } from '../support/media.js';
import { echo, firstTrial, suite } from '../support/project.js';

const rubric = { type: 'judge', rubric: 'It names what is shown.' };
const verdict = { reason: 'fine', score: 1, claims: [], invented: [] };
const filesIn = ({ messages }) => [messages.at(-1).content].flat().filter(({ type }) => type && type !== 'text');
const described = '[image/png, 5,000 bytes, sha256 0123456789abcdef]';

async function judged(reply, more = {}, { grader = rubric, provider = 'openai', answer = verdict } = {}) {
  const model = await fakeModel(() => ({ verdict: answer }));
  const results = await graded(grader, reply, more, { judge: model.settings(provider), files: mediaFiles });
  return { trial: firstTrial(results), request: model.requests[0] };
}

test.each([
  ['a data URL', imageUrl(pngUrl)],
  ['a Responses part', { type: 'input_image', image_url: pngUrl }],
  ['an Anthropic block', { type: 'image', source: { type: 'base64', media_type: 'image/png', data: png } }],
  ['a Gemini part, in the other alphabet', { inline_data: { data: bytes(png).toString('base64url') } }],
  ['a Bedrock block', { image: { format: 'png', source: { bytes: png } } }],
  ['an MCP result as text', JSON.stringify([{ type: 'image', data: png, mimeType: 'image/png' }])],
  ['Markdown', `Here: ![chart](${pngUrl}).`],
  ['wrapped base64', { chart: `${png.slice(0, 76)}\n${png.slice(76)}\n` }],
  ['a wrong type', `data:image/jpeg;base64,${png}`],
])('an image is taken out of %s', (_, output) => {
  const { data, files } = separateFiles({ output }, { case: {}, reply: {} });
  expect(files).toEqual([{ mediaType: 'image/png', data: png }]);
  expect(JSON.stringify(data)).toContain('[file 1]');
  expect(JSON.stringify(data)).not.toContain('iVBOR');
});

test.each([
  ['/'.repeat(80)],
  ['a1b2'.repeat(40)],
  [{ type: 'file', path: 'a.txt' }],
  [{ type: 'image', image: 'hero.png' }],
])('%j is no file', (output) => {
  expect(separateFiles({ output }, { case: {}, reply: {} })).toEqual({
    data: { output },
    files: [],
    incomplete: false,
  });
});

test('a million blank lines are searched to their end', () => {
  const output = `a${'\n'.repeat(1e6)}! ${pngUrl}`;
  expect(separateFiles({ output }, { case: {}, reply: {} }).files).toHaveLength(1);
});

test('of many screenshots the latest are shown, and the judge is told of the rest', () => {
  const shots = Array.from({ length: 25 }, (_, index) => bytes(png, index).toString('base64'));
  const found = separateFiles({ toolCalls: shots.map((result) => ({ result })) }, { case: {}, reply: {} });
  expect(found.files.map(({ data }) => data)).toEqual(shots.slice(5).reverse());
  expect(found.incomplete).toBe(true);
});

test('a judge is told that it cannot see an image that an MCP server returned', () => {
  const data = { toolCalls: [{ name: 'screenshot', result: '[image: image/png]' }] };
  expect(separateFiles(data, { case: {}, reply: {} }).incomplete).toBe(true);
});

test('a reference that the loader has not checked is never read', () => {
  expect(() => separateFiles({ input: { $file: 'a.png' } }, { case: {}, reply: {} })).toThrow('is not its case’s');
});

describe.each([rubric, { type: 'grounding' }, { type: 'hallucination' }])('$type', (grader) => {
  test('sees the case’s file, and an image in the answer', async () => {
    const reply = { output: `data:image/gif;base64,${gif}`, context: [], toolCalls: [] };
    const { trial, request } = await judged(reply, { input: ['What?', { $file: 'cat.png' }] }, { grader });
    expect(trial.status).toBe('pass');
    expect(shown(request)).toMatchObject({ input: ['What?', '[file 1]'], output: '[file 2]' });
    expect(filesIn(request)).toEqual([imageUrl(pngUrl), imageUrl(reply.output)]);
  });
});

const drawn = { role: 'assistant', content: [{ type: 'text', text: 'Here.' }, imageUrl(pngUrl)] };

test.each([
  ['the input', 'A cat.', { input: [{ role: 'user', content: [imageUrl(pngUrl)] }] }],
  ['the agent’s message', { messages: [drawn] }, {}],
  ['a long tool result', { output: 'x', toolCalls: [{ name: 't', result: `${'a '.repeat(2000)}${pngUrl}` }] }, {}],
  ['the context', { output: 'x', context: [{ page: pngUrl }] }, {}],
])('a judge sees an inline image in %s', async (_, reply, more) => {
  expect(filesIn((await judged(reply, more)).request)).toEqual([imageUrl(pngUrl)]);
});

test('the judge of a turn sees the files so far, and what the agent drew', async () => {
  const model = await fakeModel(() => good);
  const turns = [{ input: 'Draw.', graders: [rubric] }, ['And this?', { $file: 'invoice.pdf' }]];
  const settings = { judge: model.settings(), graders: [rubric], cases: [{ turns }] };
  await suite(`() => (${JSON.stringify({ messages: [drawn] })})`, settings, mediaFiles).run();
  expect(model.requests.map((request) => filesIn(request).map(({ type }) => type))).toEqual([
    ['image_url'],
    ['file', 'image_url'],
  ]);
});

test('a path on this machine does not reach the judge', async () => {
  const model = await fakeModel(() => good);
  const settings = { judge: model.settings(), graders: [rubric], cases: [{ input: { $file: 'cat.png' } }] };
  await suite(echo, settings, mediaFiles).run();
  expect(shown(model.requests[0]).output).toEqual({ path: 'cat.png', mediaType: 'image/png' });
});

test.each([
  ['audio, for Anthropic', 'x', { input: { $file: 'call.wav' } }, 'cannot be sent a file of type audio/wav (call.wav)'],
  ['an SVG', `data:image/svg+xml;base64,${svg}`, {}, 'cannot be sent a file of type image/svg+xml'],
  ['an id', 'x', { input: [{ type: 'input_file', file_id: 'file-1' }] }, 'only by its id'],
  ['a description', described, {}, 'only a description of a file'],
])('%s is an error, also under `not`, and nothing is paid for', async (_, reply, more, problem) => {
  const { trial, request } = await judged(reply, more, { provider: 'anthropic', grader: { ...rubric, not: true } });
  expect({ status: trial.status, error: trial.error, request }).toEqual({
    status: 'error',
    error: expect.stringContaining(problem),
    request: undefined,
  });
});

test.each([
  [true, 'error'],
  [undefined, 'error'],
  [false, 'pass'],
])('where a tool’s image is only described, a judge that says %s to needing it gives %s', async (needed, status) => {
  const reply = { output: 'The page is fine.', toolCalls: [{ name: 'screenshot', result: described }] };
  const { trial } = await judged(reply, {}, { answer: { ...verdict, needsUnseenFile: needed } });
  expect(trial.status).toBe(status);
});

describe('the model agent', () => {
  async function sent(provider, item, more = {}) {
    const model = await fakeModel(() => ({ text: 'ok' }));
    const settings = {
      agent: { model: { ...model.settings(provider), ...more } },
      cases: [{ expected: 'ok', ...item }],
    };
    const trial = firstTrial(await suite(echo, settings, mediaFiles).run());
    return { trial, messages: model.requests.at(-1)?.messages };
  }
  const text = (words) => ({ type: 'text', text: words });
  const block = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: png } };
  const detailed = { type: 'image_url', image_url: { url: pngUrl, detail: 'low' } };
  const video = { type: 'video_url', video_url: { url: 'data:video/mp4;base64,AAAA' } };
  const chat = (...content) => [{ role: 'user', content }];

  test.each([
    ['openai', ['What?', { $file: 'cat.png' }], [text('What?'), imageUrl(pngUrl)]],
    ['openai', { $file: 'call.wav' }, [{ type: 'input_audio', input_audio: { data: wav, format: 'wav' } }]],
    ['openai', chat(block), [imageUrl(pngUrl)]],
    ['openai', chat(detailed, video), [detailed, video]],
    ['anthropic', chat(text('What?'), detailed), [text('What?'), block]],
    [
      'anthropic',
      chat(imageUrl('https://a.example/a.png')),
      [{ type: 'image', source: { type: 'url', url: 'https://a.example/a.png' } }],
    ],
    [
      'anthropic',
      { ask: 'Total?', scan: { $file: 'invoice.pdf' } },
      [
        text('{"ask":"Total?","scan":{"name":"invoice.pdf","mediaType":"application/pdf","data":"[file 1]"}}'),
        text('[file 1]'),
        {
          type: 'document',
          title: 'invoice.pdf',
          source: { type: 'base64', media_type: 'application/pdf', data: pdf },
        },
      ],
    ],
  ])('sends %s its own form of input %#', async (provider, input, content) => {
    expect((await sent(provider, { input })).messages).toEqual([{ role: 'user', content }]);
  });

  test('sends the file of an earlier turn again', async () => {
    const { messages } = await sent('anthropic', { turns: [['Look.', { $file: 'cat.png' }], 'And?'] });
    expect(messages.map(({ content }) => content)).toEqual([[text('Look.'), block], 'ok', 'And?']);
  });

  test('with tools, sends each turn once, with its file', async () => {
    const tools = [{ name: 'look', input_schema: { type: 'object' } }];
    const turns = ['Hello.', ['Look.', { $file: 'cat.png' }], 'And?'];
    const { messages } = await sent('openai', { turns }, { tools });
    const contents = ['Hello.', 'ok', [text('Look.'), imageUrl(pngUrl)], 'ok', 'And?'];
    expect(messages.map(({ content }) => content)).toEqual(contents);
  });

  test.each([[{ $file: 'call.wav' }], [[{ role: 'system', content: [{ $file: 'cat.png' }] }, ...chat(text('What?'))]]])(
    'gives an error for %j, which Anthropic cannot be sent',
    async (input) => {
      expect(await sent('anthropic', { input })).toMatchObject({ trial: { status: 'error' }, messages: undefined });
    },
  );
});
