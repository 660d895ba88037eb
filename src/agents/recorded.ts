import { CallError } from '../io/errors.js';
import type { AgentKind } from './agent.js';

export const recordedAgent: AgentKind<Map<string, unknown[]>> = (rows) => ({
  call({ id, trial, replay }) {
    const raw = rows.get(id)?.[trial - 1];
    if (replay) return Promise.reject(new CallError('unusable', 'a recorded reply cannot be replayed.'));
    if (raw === undefined)
      return Promise.reject(new CallError('unusable', `the recorded file has no row with the id "${id}".`));
    if (raw instanceof CallError) return Promise.reject(raw);
    return Promise.resolve({ raw, seconds: 0 });
  },
});
