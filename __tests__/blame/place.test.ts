import { expect, test } from 'vitest';
import { placeChange } from '../../src/blame/place.js';

const rule = 'Never say "no" to a café’s owner, or it\'s over.';
const added = { before: '', after: rule };
const file = (after, before = 'first\nlast\n', name = 'prompt') => ({ file: name, before, after });
const around = (middle) => file(`first\n${middle}\nlast\n`);
const tool = (description) => JSON.stringify({ name: 'refund', description, parameters: { type: 'object' } });

test.each([
  ['a line of a text file', added, around(rule), 2],
  ['a file with CRLF', added, file(`first\r\n${rule}\r\nlast\r\n`), 2],
  [
    'a string with escapes',
    added,
    around(String.raw`s = "Hi.\nNever say \"no\" to a caf\u00e9\u2019s owner, or it\'s over.\n"`),
    2,
  ],
  ['Python’s joined strings', added, around(`(\n  f'Never say "no" to a '\n  f"café’s owner, or it's over."\n)`), 3],
  ['strings joined with +', added, around(`'Never say "no" to a café’s ' +\n"owner, or it's over."`), 2],
  [
    'the changed line of a wrapped sentence',
    { before: 'Refund all orders within 30 days.', after: 'Refund all orders within 90 days.' },
    file('first\nRefund all orders\nwithin 90 days.\n', 'first\nRefund all orders\nwithin 30 days.\n'),
    3,
  ],
  ['where a deleted line was', { before: rule, after: '' }, file('new\nfirst\nlast\n', `first\n${rule}\nlast\n`), 3],
  ['a deleted last line', { before: rule, after: '' }, file('first\n', `first\n${rule}\n`), 1],
  [
    'a moved block',
    { before: 'A b.\nC d.', after: 'A b.\nC d.', moved: true },
    file('E.\nA b.\nC d.\n', 'A b.\nC d.\nE.\n'),
    2,
  ],
  [
    'a tool’s new description',
    { before: tool('Refunds.'), after: tool('Refunds at once.') },
    around('"""Refunds at once."""'),
    2,
  ],
  ['a setting', { before: '0.2', after: '0.9' }, around('x = 10.9\ntemperature=0.9,'), 3],
  ['text without spaces', { before: '', after: '不要退款。' }, around('你好。不要\n退款。'), 2],
  ['nowhere, if it stands twice', added, around(`${rule}\n${rule}`), undefined],
  ['nowhere, if it is not there', added, around('Never say ${word}.'), undefined],
  [
    'nowhere, if only an untouched line has it',
    { before: '0', after: '1' },
    file('x = 1\nnew\n', 'x = 1\n'),
    undefined,
  ],
  ['nowhere, if its file is gone', { before: rule, after: '' }, file('', rule), undefined],
])('a change is placed at %s', (_, change, versions, line) => {
  expect(placeChange(change, [versions, file('other\n', '', 'notes')])).toEqual(line && { file: 'prompt', line });
});

test('text that two files have gets no line', () => {
  expect(placeChange(added, [around(rule), file(rule, '', 'notes')])).toBeUndefined();
});
