import { expect, test } from 'vitest';
import { fakeModel, shown } from '../../support/fake-model.js';
import { firstTrial, suite } from '../../support/project.js';

test.each([
  { endedBy: 'user', done: true, cutOff: false },
  { endedBy: 'maxTurns', done: false, cutOff: true },
])(
  'the review is told whether the user was cut off, when $endedBy ends the talk',
  async ({ endedBy, done, cutOff }) => {
    const model = await fakeModel((body) => ({
      verdict: 'cutOff' in shown(body) ? { reason: 'Fine.', faithful: true } : { message: 'Cancel it', done },
    }));
    const demo = suite(`() => 'Done'`, {
      simulatedUser: model.settings(),
      cases: [{ id: 'a', simulatedUser: { goal: 'Cancel it', maxTurns: 2 }, expected: 'Done' }],
    });
    const trial = firstTrial(await demo.run());
    expect({ trial, review: shown(model.requests.at(-1)) }).toMatchObject({ trial: { endedBy }, review: { cutOff } });
  },
);
