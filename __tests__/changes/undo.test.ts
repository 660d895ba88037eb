import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSetup } from '../../src/changes/setup.js';
import { requestOf } from '../support/model-request.js';
import { chat, compareRuns, systemOf } from './run.js';

const user = { role: 'user', content: 'Hi' };
const some = (list, make = (all) => all) => (list.length ? make(list) : undefined);
const joined = (blocks) => some(blocks, () => blocks.join('\n'));
const typed = (blocks, type = 'text') => blocks.map((text) => ({ type, text }));
const plain = (blocks) => blocks.map((text) => ({ text }));
const group = (settings) => some(Object.keys(settings), () => settings);

const protocols = {
  'Chat Completions': ({ blocks, tools, model, settings }) => [
    '/v1/chat/completions',
    {
      model,
      messages: [...blocks.map((content) => ({ role: 'system', content })), user],
      tools: some(tools.map((tool) => ({ type: 'function', function: tool }))),
      ...settings,
    },
  ],
  'Chat Completions in parts': ({ blocks, tools, model, settings }) => [
    '/v1/chat/completions',
    {
      model,
      messages: [...(some(blocks, () => [{ role: 'developer', content: typed(blocks) }]) ?? []), user],
      functions: some(tools),
      ...settings,
    },
  ],
  Responses: ({ blocks: [instructions, ...rest], tools, model, settings }) => [
    '/v1/responses',
    {
      model,
      instructions,
      input: [...rest.map((text) => ({ role: 'developer', content: typed([text], 'input_text') })), user],
      tools: some(tools.map((tool) => ({ type: 'function', ...tool }))),
      ...settings,
    },
  ],
  Anthropic: ({ blocks, tools, model, settings }) => [
    '/v1/messages',
    { model, system: blocks.length > 1 ? typed(blocks) : blocks[0], messages: [user], tools: some(tools), ...settings },
  ],
  Gemini: ({ blocks, tools, model, settings }) => [
    `/v1beta/models/${model}:streamGenerateContent?alt=sse`,
    {
      systemInstruction: some(blocks, () => ({ role: 'user', parts: plain(blocks) })),
      contents: [{ role: 'user', parts: [{ text: 'Hi' }] }],
      tools: some(tools, () => [{ functionDeclarations: tools }]),
      generationConfig: group(settings),
    },
  ],
  Interactions: ({ blocks, tools, model, settings }) => [
    '/v1beta/interactions',
    {
      model,
      system_instruction: joined(blocks),
      input: 'Hi',
      tools: some(tools.map((tool) => ({ type: 'function', ...tool }))),
      generation_config: group(settings),
    },
  ],
  Converse: ({ blocks, tools, model, settings }) => [
    `/model/${model}%3A0/converse`,
    {
      system: some(plain(blocks)),
      messages: [{ role: 'user', content: [{ text: 'Hi' }] }],
      toolConfig: some(tools, () => ({ tools: tools.map((toolSpec) => ({ toolSpec })) })),
      inferenceConfig: group(settings),
    },
  ],
};

function build(protocol, asked) {
  const [path, body] = protocols[protocol](asked);
  return requestOf(body, { path });
}

function summarise(request) {
  const { system, tools, settings } = readSetup(request.body.json, request);
  const { messages, input, contents } = request.body.json;
  return {
    path: request.path,
    system: system.join('\n'),
    tools,
    settings: Object.fromEntries(settings.map(({ where, text }) => [where, text])),
    last: [messages ?? input ?? contents].flat().at(-1),
  };
}

const word = fc.constantFrom('Refund', 'orders', 'never', '30', 'days.', 'Ask', 'first!', '-', '"ok"', '退款。', '$&');
const sentence = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
const space = fc.constantFrom('\n', '\n', '\n\n', ' ', '\r\n', '\n  ', '|');
const piece = fc.tuple(sentence, space);
const tool = fc.record({ name: fc.constantFrom('a', 'b', 'c', 'd'), description: fc.constantFrom('x', 'y') });
const rest = fc.record({
  tools: fc.uniqueArray(tool, { selector: ({ name }) => name }),
  model: fc.constantFrom('small', 'large'),
  settings: fc.dictionary(fc.constantFrom('temperature', 'seed', 'stop'), fc.constantFrom(0, 1, null, ['x'])),
});
const edit = fc.tuple(fc.constantFrom('add', 'remove', 'word', 'space', 'move'), fc.nat(), fc.nat(), piece);

function applyEdit(pieces, [kind, first, second, [text, gap]]) {
  const at = first % (pieces.length || 1);
  const [old = '', oldGap = ''] = pieces[at] ?? [];
  if (kind === 'add') return pieces.toSpliced(at, 0, [text, gap]);
  if (kind === 'remove') return pieces.toSpliced(at, 1);
  if (kind === 'word') return pieces.toSpliced(at, 1, [old.replace(/\S+$/, () => text.split(' ')[0]), oldGap]);
  if (kind === 'space') return pieces.toSpliced(at, 1, [old, gap]);
  const others = pieces.toSpliced(at, 3);
  return others.toSpliced(second % (others.length + 1), 0, ...pieces.slice(at, at + 3));
}
const toBlocks = (pieces) => pieces.flat().join('').split('|').filter(Boolean);

describe.each(Object.keys(protocols))('in %s', (protocol) => {
  test('undoing all gives the default branch’s request, none gives the request itself, and the rest can follow some', () => {
    const drawn = [fc.array(piece, { maxLength: 12 }), fc.array(edit, { maxLength: 5 }), rest, rest, fc.nat()];
    fc.assert(
      fc.property(...drawn, (pieces, edits, before, after, subset) => {
        const old = build(protocol, { ...before, blocks: toBlocks(pieces) });
        const now = build(protocol, { ...after, blocks: toBlocks(edits.reduce(applyEdit, pieces)) });
        const run = compareRuns({ a: [old] }, { a: [now] });
        const all = run.undo('a');
        expect({ ...summarise(all.sent[0]), missed: all.missed }).toEqual({ ...summarise(old), missed: [] });
        expect(all.sent[0].body.text).not.toMatch(/:""|\[\]|\{\}|\uffff/);
        expect(run.undo('a', []).sent[0]).toBe(now);
        const partly = run.undo(
          'a',
          run.of('a').filter((_, index) => (subset >> index) & 1),
        );
        expect(partly.missed).toEqual([]);
        expect(summarise(compareRuns({ a: [old] }, { a: partly.sent }).undo('a').sent[0])).toEqual(summarise(old));
      }),
      { seed: 30, numRuns: Number(process.env.RUNS ?? 60) },
    );
  });
});

test('undoing some edits gives the prompt that only the others would have made', () => {
  const line = (n) => `Rule w${n}a w${n}b w${n}c holds.`;
  const sections = Array.from({ length: 8 }, (_, section) =>
    Array.from({ length: 9 }, (_, n) => line(section * 10 + n)),
  );
  const kinds = {
    add: (lines, at) => lines.toSpliced(at, 0, `Also mind ${lines[0].split(' ')[1]}x.`),
    remove: (lines, at) => lines.toSpliced(at, 1),
    edit: (lines, at) => lines.with(at, lines[at].replace('holds', 'fails')),
    move: (lines) => [lines[0], ...lines.slice(3, 8), ...lines.slice(1, 3), lines[8]],
  };
  const plan = fc.tuple(fc.constantFrom(...Object.keys(kinds)), fc.nat(6), fc.boolean());
  fc.assert(
    fc.property(fc.array(plan, { minLength: 8, maxLength: 8 }), (plans) => {
      const prompt = (applies) =>
        plans
          .map(([kind, at, undone], index) =>
            applies(undone) ? kinds[kind](sections[index], at + 1) : sections[index],
          )
          .map((lines) => lines.join('\n'))
          .join('\n\n');
      const run = compareRuns({ a: [chat(prompt(() => false))] }, { a: [chat(prompt(() => true))] });
      expect(run.of('a')).toHaveLength(8);
      const { sent } = run.undo(
        'a',
        run.of('a').filter((_, index) => plans[index][2]),
      );
      expect(systemOf(sent[0])).toBe(prompt((undone) => !undone));
    }),
    { seed: 30, numRuns: 40 },
  );
});
