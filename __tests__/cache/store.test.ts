import { existsSync, readFileSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CacheStore, listCacheFiles, mergeCaches } from '../../src/cache/store.js';
import { DAY_MS, limits } from '../../src/io/limits.js';
import { project } from '../support/project.js';

const trial = { id: 'a', trial: 1 };
const daysAgo = (days) => Date.now() - days * DAY_MS;
const entry = (key, body, age = 0, parts = []) => ({ key, body, age, parts });
const setAge = (file, days) => utimesSync(file, new Date(daysAgo(days)), new Date(daysAgo(days)));

function cacheWith(...entries) {
  const folder = project();
  const store = new CacheStore(folder.root, 7);
  const files = (kind = 'trials') =>
    listCacheFiles(folder.root)
      .filter((name) => name.startsWith(kind))
      .map((name) => join(folder.root, name));
  const bodies = () => Object.fromEntries(store.list(trial).map((listed) => [listed.key, store.read(listed)?.body]));
  for (const each of entries) add(store, each);
  return { ...folder, store, files, bodies };
}

const add = (store, { key, body, age, parts }) =>
  store.write(
    trial,
    { key, position: 0, began: daysAgo(age), ended: daysAgo(age), ofAgent: true, passed: false },
    { masked: [], hadKey: true, type: 'text/plain', body, pace: [], parts },
  );

test('the newest answer of a key is read, and removing it does not bring back an older one', () => {
  const { store, bodies } = cacheWith(
    entry('a', 'new', 1),
    entry('a', 'old', 2),
    entry('b', 'old', 1),
    entry('b', 'new'),
  );
  const before = bodies();
  store.remove(store.list(trial)[0]);
  expect({ before, after: bodies() }).toEqual({ before: { a: 'new', b: 'new' }, after: { a: 'new' } });
});

test('an answer that is marked as passed is still read', () => {
  const { store, bodies } = cacheWith(entry('a', 'text'));
  store.markPassed(store.list(trial)[0]);
  expect({ passed: store.list(trial)[0].passed, ...bodies() }).toEqual({ passed: true, a: 'text' });
});

test('a file of the first format is a miss', () => {
  const { store, files, write, root } = cacheWith(entry('a', 'text'));
  const folder = dirname(files()[0]).slice(root.length);
  write({
    [folder]: null,
    [`${folder}.gz`]: gzipSync(JSON.stringify({ schemaVersion: 1, entries: [{ key: 'a 0' }] })),
  });
  expect({ files: files().length, listed: store.list(trial) }).toEqual({ files: 1, listed: [] });
});

test.each([
  { id: 'b', trial: 1 },
  { id: 'a', trial: 2 },
])('trial $trial of $id does not see another’s entries', (name) => {
  expect(cacheWith(entry('a', 'text')).store.list(name)).toEqual([]);
});

test.each([
  { age: 6.9, read: 1 },
  { age: 7.1, read: 0 },
  { age: -0.9, read: 1 },
  { age: -1.1, read: 0 },
])('an entry that is $age days old is read $read times', ({ age, read }) => {
  expect(cacheWith(entry('a', 'text', age)).store.list(trial)).toHaveLength(read);
});

test.each([
  ['cut off', (bytes) => bytes.subarray(0, 50)],
  ['changed in one bit', (bytes) => Buffer.from(bytes.with(60, bytes[60] ^ 1))],
  ['of a later format', (bytes) => gzipSync(String(gunzipSync(bytes)).replace(':2,', ':3,'))],
])('a file that is %s is a miss', (_, damage) => {
  const { bodies, files, write, root } = cacheWith(entry('a', 'text'));
  write({ [files()[0].slice(root.length)]: damage(readFileSync(files()[0])) });
  expect(bodies()).toEqual({ a: undefined });
});

test('a folder that cannot be written is a problem to report, and no error', () => {
  const store = new CacheStore(project({ file: 'text' }).path('file'), 7);
  add(store, entry('a', 'text'));
  expect(store.problem).toMatch(/ENOTDIR|EEXIST|ENOENT/);
});

describe('a long text', () => {
  const parts = [
    ['short', 'a'.repeat(511)],
    ['long', 'a'.repeat(512)],
    ['again', 'a'.repeat(512)],
  ];

  test('is stored once, and read back whole', () => {
    const { store, files } = cacheWith(entry('a', 'text', 0, parts));
    expect({ parts: store.readParts(store.list(trial)[0]), texts: files('texts').length }).toEqual({ parts, texts: 1 });
  });

  test('that two folders have is still whole after they are merged', () => {
    const into = cacheWith(entry('a', 'text', 0, parts));
    mergeCaches(cacheWith(entry('b', 'text', 0, parts)).root, into.root);
    expect(into.store.list(trial).map((listed) => into.store.readParts(listed))).toEqual([parts, parts]);
  });

  test('that was lost leaves its entry with no parts', () => {
    const { store, write } = cacheWith(entry('a', 'text', 0, parts));
    write({ texts: null });
    expect(store.readParts(store.list(trial)[0])).toBeUndefined();
  });
});

describe('pruning', () => {
  const ours = (digit, kind = 'trials') => `${kind}/${String(digit).repeat(32)}.gz`;
  const third = Math.floor(limits.callCacheBytes / 3);

  /** Each file is given as its name, its age in days and its size. The files are sparse, so they take no room. */
  function survivors(files) {
    const { store, write, path } = cacheWith();
    for (const [name, age, size = 1] of files) {
      write({ [name]: '' });
      truncateSync(path(name), size);
      setAge(path(name), age);
    }
    store.prune();
    expect(store.problem).toBeUndefined();
    return files.map(([name]) => name).filter((name) => existsSync(path(name)));
  }

  test('deletes what has expired', () => {
    expect(
      survivors([
        [ours(1), 8],
        [ours(2), 6],
        [ours(3, 'texts'), 8],
      ]),
    ).toEqual([ours(2)]);
  });

  test('deletes the oldest files until the rest fit', () => {
    expect(
      survivors([
        [ours(1), 2, third],
        [ours(2), 4, third],
        [ours(3), 1, third],
        [ours(4), 3, third],
      ]),
    ).toEqual([ours(1), ours(3), ours(4)]);
  });

  test('leaves other people’s files alone', () => {
    const names = ['trials/notes.gz', `trials/my-${'1'.repeat(32)}.gz`, ours(1, 'other')];
    expect(survivors(names.map((name) => [name, 8]))).toEqual(names);
  });
});

describe('merging', () => {
  test('gives the entries of both folders, and the newest of each', () => {
    const from = cacheWith(entry('a', 'old', 1), entry('b', 'new'), entry('c', 'theirs'));
    const into = cacheWith(entry('a', 'new'), entry('b', 'old', 1), entry('d', 'ours'));
    mergeCaches(from.root, into.root);
    expect(into.bodies()).toEqual({ a: 'new', b: 'new', c: 'theirs', d: 'ours' });
  });

  test.each([
    { theirs: 3, ours: undefined, merged: 3 },
    { theirs: 3, ours: 5, merged: 3 },
    { theirs: 3, ours: 2, merged: 2 },
  ])('does not make a file younger than the younger of $theirs and $ours days', ({ theirs, ours, merged }) => {
    const sharing = entry('a', 'text', 0, [['long', 'a'.repeat(512)]]);
    const from = cacheWith(sharing);
    const into = ours ? cacheWith(sharing) : cacheWith();
    setAge(from.files('texts')[0], theirs);
    if (ours) setAge(into.files('texts')[0], ours);
    mergeCaches(from.root, into.root);
    expect((Date.now() - statSync(into.files('texts')[0]).mtimeMs) / DAY_MS).toBeCloseTo(merged);
  });
});
