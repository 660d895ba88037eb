import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { createAcceptLabel } from '../../src/action/accept-label.js';

// Test files share their modules, and no other may get these mocks.
const keys = vi.hoisted(() => (vi.resetModules(), []));
afterAll(() => void vi.resetModules());
vi.mock('../../src/io/write-atomically.js');
vi.mock('../../src/github/cache.js', () => ({
  canSave: () => true,
  saveEntry: async (_, key) => keys.push(key),
  restoreNewest: async (_, [prefix]) => keys.findLast((key) => key.startsWith(prefix)),
}));

beforeEach(() => void (keys.length = 0));

function covers({ action = 'synchronize', label, labels = ['ok'], number = 7, ...change }) {
  const pull = { number, head: { sha: 'tested' }, labels: labels.map((name) => ({ name })) };
  return createAcceptLabel('ok', { action, label, pull, runId: keys.length }).covers({
    path: 'evals/baseline.json',
    hash: 'first',
    liveHead: 'tested',
    ...change,
  });
}

test.each([
  ['the run that the label starts', { action: 'labeled', label: 'OK' }, 'yes'],
  ['that run, even after a later push', { action: 'labeled', label: 'ok', liveHead: 'later' }, 'yes'],
  ['a pull request that is opened with the label', { action: 'opened' }, 'yes'],
  ['a re-run after the label was added', { labels: [] }, 'yes'],
  ['a re-run of an older commit', { labels: [], liveHead: 'later' }, 'unknown'],
  ['a push under the label', {}, 'unknown'],
  ['the run that another label starts', { action: 'labeled', label: 'bug' }, 'unknown'],
  ['a reopened pull request', { action: 'reopened' }, 'unknown'],
])('only a run that saw the label added records what it covers: %s', async (_, run, answer) => {
  expect({ now: await covers(run), later: await covers({}) }).toEqual({ now: answer, later: answer });
});

test('only the latest labelling counts, and only for its own pull request and baseline', async () => {
  for (const hash of ['first', 'second']) await covers({ action: 'labeled', label: 'ok', hash });
  expect({
    first: await covers({ hash: 'first' }),
    second: await covers({ hash: 'second' }),
    otherPull: await covers({ hash: 'second', number: 8 }),
    otherFile: await covers({ hash: 'second', path: 'other.json' }),
  }).toEqual({ first: 'no', second: 'yes', otherPull: 'unknown', otherFile: 'unknown' });
});
