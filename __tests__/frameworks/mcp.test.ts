import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { filesIn, readRepository, sections } from '../support/docs.js';
import { chatModel } from '../support/model-agent.js';
import { firstTrial, project, repository } from '../support/project.js';

const guide = filesIn(sections.find(({ title }) => title === 'docs/mcp.md: Test an MCP server'));
const typescript = readRepository('evals-example/mcp/server.mjs');

/** Chooses a tool by its description, and says the same whatever it returns. */
const reading = ({ messages, tools }) =>
  messages.length > 1
    ? { text: 'I have looked.' }
    : {
        call: {
          name: tools.findLast((tool) => tool.function.description.includes('status')).function.name,
          args: { id: 'A1' },
        },
      };

function serverSuite(command, code) {
  const settings = parse(guide['evals/evals.yml']);
  settings.agent.model.mcp = [{ command }];
  const demo = project({ 'evals/evals.yml': settings, [`evals/${command[1]}`]: code });
  symlinkSync(join(repository, 'node_modules'), demo.path('node_modules'));
  return demo;
}

test.each([
  ['TypeScript', [process.execPath, 'server.mjs'], typescript, ["answer({ id, status: 'packed' })", 'orders[id]']],
  [
    'Python',
    [join(import.meta.dirname, '.venv/bin/python'), 'server.py'],
    guide['evals/server.py'],
    ['"packed"', 'orders[id]'],
  ],
])(
  'a server from the %s SDK is gated with no agent code',
  async (_, command, code, crash) => {
    const model = await chatModel(reading);
    const demo = serverSuite(command, code);
    async function runWith(from, to) {
      demo.write({ [`evals/${command[1]}`]: code.replace(from, to) });
      const before = model.requests.length;
      const { code: exit } = await demo.cli('run', model.env);
      return { exit, live: model.requests.length - before, comment: demo.read('.agent-evals/latest/report.md') };
    }
    expect(await demo.cliJson('baseline', model.env)).toMatchObject({ code: 0, summary: { passRate: 1 } });
    expect(await runWith('', '')).toMatchObject({ exit: 0, live: 0 });
    const misled = await runWith('Use this to cancel an order.', 'Updates the status of an order.');
    expect(misled).toMatchObject({ exit: 1, comment: expect.stringContaining('called `cancel_order`') });
    expect(misled.comment).toContain('Updates the status');
    expect(await runWith(...crash)).toMatchObject({
      exit: 1,
      comment: expect.stringMatching(/error from every call of .?`get_order/),
    });
  },
  180_000,
);

test('a server that refuses the older handshake is spoken to in the newest protocol', async () => {
  const model = await chatModel(reading);
  const demo = serverSuite(
    [process.execPath, 'server.mjs'],
    typescript.replace(/\}\);\n$/, "}, { legacy: 'reject' });"),
  );
  expect(firstTrial(await demo.cliJson('run', model.env))).toMatchObject({ status: 'pass', tools: ['get_order'] });
});
