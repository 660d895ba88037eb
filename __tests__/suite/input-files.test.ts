import { symlinkSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { addDraft } from '../../src/traces/draft.js';
import { bytes, gif, mediaFiles, pdf, png, svg } from '../support/media.js';
import { echo, firstTrial, lines, messages, project, suite, testOnPosix } from '../support/project.js';
import { listen } from '../support/server.js';

const graders = [{ type: 'regex', pattern: '.' }];
const asking = (input, files = {}, more = {}) =>
  suite(echo, { graders, cases: [{ input }], ...more }, { ...mediaFiles, ...files });
const load = (demo) => openSuite(demo.path('evals'));
const identity = (demo) => load(demo).cases.map(({ id, given, hash }) => ({ id, given, hash }))[0];
const cat = { $file: 'cat.png' };

test('a code agent gets the path and the type, wherever the file stands in the input', async () => {
  const demo = asking({ question: 'What?', scans: [{ $file: 'invoice.pdf' }], other: { $file: 'x', note: 1 } });
  expect(firstTrial(await demo.run()).output).toEqual({
    question: 'What?',
    scans: [{ path: demo.path('evals/invoice.pdf'), mediaType: 'application/pdf' }],
    other: { $file: 'x', note: 1 },
  });
});

test('a scripted turn keeps its file in every later request', async () => {
  const cases = [{ turns: ['Hello', ['Look.', cat], { input: 'And?' }] }];
  const demo = suite('({ input }) => (note(input), "ok")', { graders, cases }, mediaFiles);
  await demo.run();
  expect(demo.rows('calls.log')[2].map(({ content }) => content)).toEqual([
    ...['Hello', 'ok'],
    ['Look.', { path: demo.path('evals/cat.png'), mediaType: 'image/png' }],
    ...['ok', 'And?'],
  ]);
});

test.each([
  ['a.jsonl', lines([{ input: ['What?', { $file: '../cat.png' }] }])],
  ['a.csv', 'input\n" [""What?"", {""$file"": ""../cat.png""}]"\n'],
])('a row of %s names a file from its own folder', (name, text) => {
  const demo = asking('', { [`evals/rows/${name}`]: text }, { cases: `rows/${name}` });
  expect(load(demo).namedFiles).toContain(demo.path('evals/cat.png'));
  expect(identity(demo).hash).toBe(identity(asking(['What?', cat])).hash);
});

test('an HTTP agent gets the content, and a body that leaves it out is an error', async () => {
  const server = await listen(({ json }) => ({ body: { output: json.input ?? 'blind' } }));
  onTestFinished(server.close);
  const input = [{ role: 'user', content: ['What?', cat] }];
  const ask = async (body) => firstTrial(await asking(input, {}, { agent: { http: { url: server.url, body } } }).run());
  expect((await ask(undefined)).output[0].content[1]).toEqual({ name: 'cat.png', mediaType: 'image/png', data: png });
  expect(await ask({ text: '{{message}}' })).toMatchObject({
    status: 'error',
    error: expect.stringContaining('leaves out the file "cat.png"'),
  });
});

test.each([
  ['input', { input: ['What?', cat] }],
  ['turn', { turns: [['What?', cat]] }],
])('replacing the file of an %s marks the case as edited, and keeps its id', async (_, item) => {
  const demo = asking('', {}, { cases: [item] });
  const before = identity(demo);
  expect(identity(asking('', {}, { cases: [item] }))).toEqual(before);
  await demo.run({ command: 'baseline' });
  const { cases } = await demo.write({ 'evals/cat.png': bytes(gif) }).run();
  expect(cases).toMatchObject([{ id: before.id, change: 'edited' }]);
});

test('a file that an agent has overwritten is not used again', async () => {
  const agent = '({ input }) => (fs.writeFileSync(input.path, "x"), "ok")';
  const demo = suite(agent, { graders, cases: [{ input: cat }], trials: 2, concurrency: 1 }, mediaFiles);
  expect((await demo.run()).cases[0].trials[1].error).toContain('has changed since the run began');
});

test.each([
  ['none.png', 'is not a file'],
  ['.', 'is not a file'],
  [7, 'is not a path'],
  ['/etc/hostname', 'is an absolute path'],
  ['../outside.png', 'is outside the repository'],
  ['secret.png', 'is not a PNG'],
  ['drawing.svg', 'is not a PNG'],
  ['empty.png', 'is not a PNG'],
  ['pointer.png', 'Git LFS pointer'],
  ['huge.pdf', 'larger than 20 MB'],
])('the file %s is refused with its place', async (name, problem) => {
  const demo = asking('', {
    'evals/evals.yml': `agent: { module: agent.mjs }\ncases:\n  - input:\n      - What?\n      - $file: ${name}\n`,
    'outside.png': bytes(png),
    'evals/secret.png': 'KEY=1',
    'evals/drawing.svg': bytes(svg),
    'evals/empty.png': '',
    'evals/pointer.png': 'version https://git-lfs.github.com/spec/v1\n',
    'evals/huge.pdf': bytes(pdf, name === 'huge.pdf' ? 21 << 20 : 0),
  });
  expect(() => load(demo)).toThrow(new RegExp(`evals.yml:5: \\$file: .*${problem}`));
});

testOnPosix('a link is followed inside the repository, and not out of it', () => {
  const demo = asking({ $file: 'link.png' }, { 'assets/a.png': bytes(png) });
  demo.commit();
  symlinkSync('../assets/a.png', demo.path('evals/link.png'));
  expect(load(demo).namedFiles).toEqual(expect.arrayContaining(['evals/link.png', 'assets/a.png'].map(demo.path)));
  symlinkSync(project({ 'a.png': bytes(png) }).root, demo.write({ assets: null }).path('assets'));
  expect(() => load(demo)).toThrow('is outside the repository');
});

test('an error does not name a holdout’s file', async () => {
  const results = await asking('', {}, { cases: [{ holdout: true, input: { $file: 'tumour.png' } }] }).run();
  expect(messages(results)).toContain('withheld');
  expect(JSON.stringify(results)).not.toContain('tumour');
});

test.each([[cat], [['Hi', { deep: { ...cat, other: undefined } }]]])(
  'a trace’s input never becomes a file',
  (input) => {
    const demo = asking('hello');
    const { row } = addDraft(load(demo), { id: 't1', input, reply: { output: 'x' } }, {});
    expect(JSON.stringify(row.input)).toContain('cat.png');
    expect(load(demo).cases.map(({ files }) => files)).toEqual([undefined, undefined]);
  },
);
