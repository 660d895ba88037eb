import { expect, test } from 'vitest';
import { withoutBinary } from '../../src/formats/binary.js';

const image = (fill) => Buffer.alloc(6000, fill).toString('base64');

test.each([
  [
    'a data URL',
    { url: `data:image/png;base64,${image('a')}` },
    /^{"url":"\[image\/png, 6,000 bytes, sha256 \w{16}\]"}$/,
  ],
  ['data beside its type', { media_type: 'image/gif', data: image('a') }, /"data":"\[image\/gif, 6,000 bytes/],
  ['data inside a tool’s text', { text: `Shot: ${image('a')}. Done.` }, /"Shot: \[binary, 6,000 bytes.*\]\. Done\."/],
])('%s is kept as a type, a size and a hash', (_, json, described) => {
  expect(JSON.stringify(withoutBinary(json))).toMatch(described);
});

test('two images differ, and long prose stays', () => {
  const prose = { text: 'Be kind. '.repeat(2000) };
  expect(withoutBinary({ data: image('a') })).not.toEqual(withoutBinary({ data: image('b') }));
  expect(withoutBinary(prose)).toEqual(prose);
});
