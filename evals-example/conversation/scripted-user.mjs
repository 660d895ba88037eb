// Runs a command against a scripted stand-in for the model that plays the user, so that the example needs no key.
import { runWithModel } from '../stand-in.mjs';

function nextMessage({ goal, facts, conversation }) {
  const heard = conversation.at(-1)?.content;
  if (!heard) return { message: 'Can you cancel an order for me?', done: false };
  if (heard.includes('order number')) return { message: `It is ${facts.order}.`, done: false };
  if (heard.includes('e-mail')) return { message: `It is ${facts.email}.`, done: false };
  if (!heard.endsWith('?')) return { message: '', done: true };
  return { message: goal.includes('change your mind') ? 'No, keep it.' : 'Yes, please.', done: true };
}

await runWithModel((messages) => {
  const data = JSON.parse(messages.at(-1).content);
  const isReview = 'cutOff' in data;
  return {
    content: JSON.stringify(isReview ? { reason: 'A script keeps to its brief.', faithful: true } : nextMessage(data)),
  };
});
