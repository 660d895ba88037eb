// Runs a command against a scripted stand-in for the model, so that the example needs no key.
import { runWithModel } from '../stand-in.mjs';

/** Calls the tool whose description shares most words with the question, and then says what it returned. */
function answer([question, , result], tools) {
  if (result) return { content: `The order is: ${result.content}` };
  const words = question.content.match(/\w+/g);
  const fit = (tool) => words.filter((word) => tool.description.split(/\W+/).includes(word)).length;
  const [{ name }] = tools.map((tool) => tool.function).sort((a, b) => fit(b) - fit(a));
  const id = words.at(-1);
  return { tool_calls: [{ id: 'call_1', type: 'function', function: { name, arguments: JSON.stringify({ id }) } }] };
}

await runWithModel(answer);
