/** The record of a live call that a model answered, at 100 tokens and a cent. */
export const call = (more = {}) => ({
  kind: 'generation',
  source: 'live',
  began: 0,
  ended: 1,
  tokens: 100,
  cost: 0.01,
  pieces: [],
  sent: [],
  offered: [],
  whole: true,
  ...more,
});

export const cachedCall = (more) =>
  call({ source: 'cache', recorded: { began: 0, ended: 1000, paced: false }, ...more });

export const attempt = (calls, more = {}) => ({ role: 'agent', calls, ending: 'answered', ...more });
