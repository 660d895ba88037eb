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

test('a user whose whole answer is empty has left, but cannot leave before it has spoken', async () => {
  const trialAfter = async (messages) => {
    const model = await fakeModel((body) => {
      const given = shown(body);
      if ('cutOff' in given) return { verdict: { reason: 'Fine.', faithful: true } };
      return given.conversation.length < 2 * messages
        ? { verdict: { message: 'Cancel it', done: false } }
        : { text: '' };
    });
    const cases = [{ id: 'a', simulatedUser: 'Cancel it', expected: 'Done' }];
    return firstTrial(await suite(`() => 'Done'`, { simulatedUser: model.settings(), cases }).run());
  };
  expect({ spoke: await trialAfter(1), mute: await trialAfter(0) }).toMatchObject({
    spoke: { status: 'pass', turns: 1, endedBy: 'user', simulator: { reviewed: 1 } },
    mute: { status: 'error' },
  });
});
