import { expect, test } from 'vitest';
import { world } from '../support/github-world.js';
import { echoCases, suite } from '../support/project.js';

test('a job with a read-only cache spends no trial on provisional entries, and says why', async () => {
  const files = { 'evals/thresholds.yml': { provisional: true } };
  const { action, event } = await world(suite('({ id, input }) => (note(id), input)', { cases: echoCases(2) }, files));
  const { code, calls, log } = await action(event('push'), {}, { env: { ACTIONS_CACHE_MODE: 'read' } });
  expect({ code, calls: calls.length, log }).toEqual({
    code: 0,
    calls: 2,
    log: expect.stringContaining('could not be stored: this job may not write to the Actions cache'),
  });
});
