// Runs a command against a scripted stand-in for the agent's model, so that the example needs no key.
import { runWithModel } from '../stand-in.mjs';

function answer([, question, ...rest]) {
  const [order] = /A\d+/.exec(question.content) ?? [''];
  const status = rest.at(-1)?.content;
  const name = !status ? 'get_order' : status === 'packed' && question.content.includes('cancel') && 'cancel_order';
  if (!name) return { content: `Order ${order} is ${status}.` };
  return {
    tool_calls: [
      { id: `call_${rest.length}`, type: 'function', function: { name, arguments: JSON.stringify({ order }) } },
    ],
  };
}

await runWithModel(answer);
