import { expect, onTestFinished, test, vi } from 'vitest';
import { References } from '../../src/cache/references.js';
import { CacheStore, listCacheFiles, mergeCaches } from '../../src/cache/store.js';
import { SetupTable } from '../../src/changes/asked-setups.js';
import { project } from '../support/project.js';

const setupOf = (text) => ({ host: 'h', protocol: 'chat', system: [text], tools: [], settings: [] });
const open = (folder, suite = 'shop') => new References(new CacheStore(folder.root, 7), suite);

function later(milliseconds) {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => void vi.useRealTimers());
}

function leave(revision, prompts, folder = project({}), scope = 'for all cases') {
  later(1000);
  const cases = Object.entries(prompts).map(([id, text]) => [
    id,
    { given: id, asked: [{ setup: setupOf(text), trials: [1] }] },
  ]);
  open(folder).replace({ revision, scope }, new Map(cases), new SetupTable());
  return folder;
}

function read(folder, suite?) {
  const reference = open(folder, suite).read(new SetupTable());
  return reference && Object.fromEntries([...reference.cases].map(([id, { asked }]) => [id, asked[0].setup.system[0]]));
}

test('a run of another revision replaces every case, even those that it left out', () => {
  const folder = leave('2', { a: 'new' }, leave('1', { a: 'old', b: 'old b' }));
  expect({ cases: read(folder), files: listCacheFiles(folder.root).length }).toEqual({ cases: { a: 'new' }, files: 1 });
  expect(open(folder).read(new SetupTable()).earlier).toEqual([setupOf('old b')]);
});

test.each([
  ['for its own cases', { a: 'new', b: 'old b' }],
  ['in its absence', { a: 'old', b: 'old b' }],
])('a run that speaks for the default branch only %s replaces no more', (scope, expected) => {
  expect({
    after: read(leave('2', { a: 'new' }, leave('1', { a: 'old', b: 'old b' }), scope)),
    first: read(leave('2', { a: 'new' }, undefined, scope)),
  }).toEqual({ after: expected, first: { a: 'new' } });
});

test('runs and shards of one revision add up, and an older one’s file does not count', () => {
  const old = leave('1', { c: 'old' });
  const folder = leave('2', { b: 'new' }, leave('2', { a: 'new' }));
  for (const other of [old, leave('2', { d: 'new' })]) mergeCaches(other.root, folder.root);
  expect(read(folder)).toEqual({ a: 'new', b: 'new', d: 'new' });
});

test('a pull request’s cache can be merged without what it says of the default branch', () => {
  const folder = leave('1', { a: 'default' });
  mergeCaches(leave('2', { a: 'pull request' }).root, folder.root, { references: false });
  expect(read(folder)).toEqual({ a: 'default' });
});

test('there is nothing to compare with for another suite, after `maxAge`, or where the newest file is damaged', () => {
  const old = leave('1', { a: 'old' });
  const damaged = leave('2', { a: 'new' });
  damaged.write({ [listCacheFiles(damaged.root)[0]]: 'not gzip' });
  mergeCaches(old.root, damaged.root);
  const found = { damaged: read(damaged), other: read(old, 'other') };
  later(8 * 24 * 3600 * 1000);
  expect({ ...found, expired: read(old) }).toEqual({});
});
