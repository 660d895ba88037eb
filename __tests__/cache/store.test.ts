import { existsSync, readdirSync, readFileSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CacheStore, mergeCaches } from '../../src/cache/store.js';
import { DAY_MS, limits } from '../../src/io/limits.js';
import { project } from '../support/project.js';

const trial = { id: 'a', trial: 1 };
const daysAgo = (days) => Date.now() - days * DAY_MS;
const entry = (key, body, age = 0) => ({
  key,
  exact: key,
  began: daysAgo(age),
  ended: daysAgo(age),
  passed: true,
  type: 'text/plain',
  body,
  parts: [],
});
const setAge = (file, days) => utimesSync(file, new Date(daysAgo(days)), new Date(daysAgo(days)));

function cacheWith(...entries) {
  const folder = project();
  const store = new CacheStore(folder.root, 7);
  const files = (kind = 'trials') => readdirSync(folder.path(kind)).map((name) => join(folder.root, kind, name));
  const bodies = (name = trial) => Object.fromEntries(store.read(name).map(({ key, body }) => [key, body]));
  if (entries.length) store.update(trial, entries, new Set());
  return { ...folder, store, files, bodies };
}

test('an update keeps the other entries, drops those named, and keeps the newest of one key', () => {
  const { store, bodies } = cacheWith(
    entry('kept', 'old'),
    entry('dropped', 'old'),
    entry('a', 'old', 2),
    entry('b', 'new'),
  );
  store.update(trial, [entry('a', 'new', 1), entry('b', 'old', 1)], new Set(['dropped']));
  expect(bodies()).toEqual({ kept: 'old', a: 'new', b: 'new' });
});

test.each([
  { id: 'b', trial: 1 },
  { id: 'a', trial: 2 },
])('trial $trial of $id does not see another’s entries', (name) => {
  expect(cacheWith(entry('a', 'text')).store.read(name)).toEqual([]);
});

test.each([
  { age: 6.9, read: 1 },
  { age: 7.1, read: 0 },
  { age: -0.9, read: 1 },
  { age: -1.1, read: 0 },
])('an entry that is $age days old is read $read times', ({ age, read }) => {
  expect(cacheWith(entry('a', 'text', age)).store.read(trial)).toHaveLength(read);
});

test.each([
  ['cut off', (bytes) => bytes.subarray(0, 50)],
  ['changed in one bit', (bytes) => Buffer.from(bytes.with(60, bytes[60] ^ 1))],
  ['of a later format', () => gzipSync(JSON.stringify({ schemaVersion: 2, entries: [entry('a', 'text')] }))],
])('a file that is %s has no entries', (_, damage) => {
  const { store, files, write, root } = cacheWith(entry('a', 'text'));
  write({ [files()[0].slice(root.length)]: damage(readFileSync(files()[0])) });
  expect(store.read(trial)).toEqual([]);
});

test('a folder that cannot be written is a problem to report, and no error', () => {
  const store = new CacheStore(project({ file: 'text' }).path('file'), 7);
  store.update(trial, [entry('a', 'text')], new Set());
  expect(store.problem).toMatch(/ENOTDIR|EEXIST|ENOENT/);
});

describe('a long text', () => {
  const parts = [
    ['short', 'a'.repeat(511)],
    ['long', 'a'.repeat(512)],
    ['again', 'a'.repeat(512)],
  ];

  test('is stored once, and read back whole', () => {
    const { store, files } = cacheWith();
    store.update(trial, [{ ...entry('a', 'text'), parts: store.storeParts(parts) }], new Set());
    expect({ parts: store.readParts(store.read(trial)[0]), texts: files('texts').length }).toEqual({ parts, texts: 1 });
  });

  test('is written at its first use, while a short one stays in its entry', () => {
    const { store } = cacheWith();
    const [short, long] = parts;
    const stored = store.storeParts([short, long]);
    expect({ stored, read: store.readParts({ parts: stored }) }).toEqual({
      stored: [short, ['long', [expect.any(String)]]],
      read: [short, long],
    });
  });

  test('that two folders have is still whole after they are merged', () => {
    const from = cacheWith();
    const into = cacheWith();
    from.store.storeParts(parts);
    const stored = into.store.storeParts(parts);
    mergeCaches(from.root, into.root);
    expect(into.store.readParts({ parts: stored })).toEqual(parts);
  });

  test('that was lost leaves its entry with no parts', () => {
    const { store, write } = cacheWith();
    const stored = store.storeParts(parts);
    write({ texts: null });
    expect(store.readParts({ parts: stored })).toBeUndefined();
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
    const from = cacheWith(entry('a', 'text'));
    const into = ours ? cacheWith(entry('b', 'text')) : cacheWith();
    setAge(from.files()[0], theirs);
    if (ours) setAge(into.files()[0], ours);
    mergeCaches(from.root, into.root);
    expect((Date.now() - statSync(into.files()[0]).mtimeMs) / DAY_MS).toBeCloseTo(merged);
  });
});
