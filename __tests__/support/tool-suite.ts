import { vi } from 'vitest';
import { chatModel } from './model-agent.js';
import { project } from './project.js';

/** Makes the calls that the last question lists, as in `get_order A1, refund A1`, one in each step. Then it says all the results. */
export function obeying({ messages }) {
  const asked = messages.findLastIndex(({ role }) => role === 'user');
  const results = messages.slice(asked).flatMap(({ role, content }) => (role === 'tool' ? content : []));
  const [name, id] = messages[asked].content.split(', ')[results.length]?.split(' ') ?? [];
  return name ? { call: { name, args: { id } } } : { text: results.join(' | ') };
}

export const definitions = ['get_order', 'refund'].map((name) => ({ name }));

/** A suite whose agent is a scripted model with `agent` as its further settings. `run` also gives the first trial and its reply. */
export async function toolSuite(agent, settings, { script = obeying, files } = {}) {
  const model = await chatModel(script);
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
  const demo = project({
    'evals/evals.yml': {
      agent: { model: { provider: 'openai', model: 'm', ...agent } },
      prices: { m: { input: 10, output: 10 } },
      graders: [{ type: 'regex', pattern: '.' }],
      retries: 0,
      ...settings,
    },
    ...files,
  });
  async function run(flags) {
    const before = model.requests.length;
    const results = await demo.run({ cacheDir: demo.path('cache'), ...flags });
    const rows = demo.rows('out/trials.jsonl').filter((row) => row.status);
    return { results, rows, trial: rows[0], reply: rows[0]?.reply, live: model.requests.length - before };
  }
  return { demo, model, run };
}
