import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browsers, launch, openReport, phone } from '../../support/browser.js';
import { fakeModel } from '../../support/fake-model.js';
import { agentFile, echoCases, project, range, suite } from '../../support/project.js';

/** Each report is made once, and read in both browsers. */
function report(make) {
  let html;
  return async () => project({ 'report.html': (html ??= (await make()).read('out/report.html')) }).path('report.html');
}

const get = (id) => ({ name: 'get_order', args: { id }, result: `Order ${id} was delivered.` });
const longId = `long-${'x'.repeat(200)}`;
const formatted = `## Refund\nYou get **30 dollars**:\n- by \`card\`\n- [soon](javascript:alert(1))\n\n| Item | Price |\n|---|---|\n| Lamp | 30 |\n\n![logo](https://img.example/a.png) <img src=x onerror="console.log(1)">\n\n<script>console.log(2)</script>\n\n[note]: https://hidden.example`;

const replies = {
  twice: { output: 'Done.', toolCalls: [...range(20).map((n) => get(`A${n}`)), get('WRONG'), get('LAST')] },
  steps: {
    steps: [
      { agent: 'retriever', input: 'lamp policy', context: ['Lamps may be returned for 30 days.'] },
      { agent: 'writer', input: 'Write a draft', output: 'A draft.', toolCalls: ['spell_check'] },
      { agent: 'writer', input: 'Write it again', output: 'A rude draft.' },
      { agent: 'writer', output: 'The end.' },
    ],
  },
  formatted: { output: formatted },
  optional: { output: 'Done.', toolCalls: ['search'] },
  [longId]: { output: 'Done.' },
  held: { output: 'No.' },
  crashes: { output: 'Half', finished: false },
  unchanged: { output: 'I fixed it.' },
};

const varied = report(async () => {
  const model = await fakeModel(() => ({ verdict: { reason: 'It is **curt**, and `no` help.', score: 0.6, turn: 2 } }));
  const turns = ['Hello', 'Where is my lamp?', 'Thanks'];
  const demo = suite(
    `({ id, input }) => (${JSON.stringify(replies)})[id] ?? ['Hello.', 'No idea.', 'Goodbye.'][input.length >> 1]`,
    {
      judge: model.settings(),
      graders: [],
      cases: [
        {
          id: 'twice',
          graders: [
            {
              type: 'tools',
              name: 'lookups',
              calls: [
                { name: 'get_order', args: { id: 'A19' } },
                { name: 'get_order', args: { id: 'B' } },
                { name: 'get_order', args: { id: 'LAST' } },
              ],
            },
          ],
        },
        { id: 'steps', graders: [{ type: 'contains', value: 'rude', not: true, step: 'writer' }] },
        { id: 'judged', turns, graders: [{ type: 'judge', rubric: 'kind' }] },
        { id: 'banned', turns, graders: [{ type: 'contains', value: 'idea', not: true }] },
        { id: 'formatted', graders: [{ type: 'regex', pattern: '^a*b*c' }] },
        {
          id: 'optional',
          graders: [
            { type: 'contains', value: 'Done' },
            { type: 'tools', forbid: 'search', required: false },
          ],
        },
        { id: longId, graders: [{ type: 'contains', value: 'other' }] },
        { id: 'held', holdout: true, graders: [{ type: 'contains', value: 'other' }] },
        { id: 'crashes', graders: [{ type: 'contains', value: 'other' }] },
        { id: 'unchanged', setup: 'git --version', graders: [{ type: 'contains', value: 'test' }] },
      ].map((item) => ({
        input: item.turns ? undefined : 'Please help.',
        category: item.turns ? 'talk' : 'work',
        ...item,
      })),
    },
  );
  await demo.write({ 'evals/thresholds.yml': 'errorRate: 0.2' }).run({ subset: 'release' });
  return demo;
});

const shop = (broken) => `({ id, input }) => {
  const n = Number(id.slice(1));
  if (${broken} > 1 && n > 36) throw new Error('there is no order ' + n);
  const middle = n === 0 && ${broken} ? ['refund'] : ${broken} < 2 ? ['verify', 'deny'] : n < 25 ? ['verify', 'refund'] : ['deny'];
  return { output: input, toolCalls: [...Array(n % 3).fill('look_up'), ...middle] };
}`;

const many = report(async () => {
  const graders = [{ type: 'tools', calls: 'verify', forbid: 'refund' }];
  const demo = suite(
    shop(0),
    { cases: echoCases(41), graders, retries: 0 },
    { 'evals/thresholds.yml': 'deterministic: true' },
  );
  await demo.run({ command: 'baseline', trials: 1 });
  await demo.write({ 'evals/agent.mjs': agentFile(shop(1)) }).run({ asControl: true, out: 'control' });
  await demo.write({ 'evals/agent.mjs': agentFile(shop(2)) }).run({ control: demo.path('control') });
  return demo;
});

const names = ['current', 'same-as-current-1', 'same-as-current-2', 'a-model-with-a-long-name-that-fixes', 'breaks'];

const compared = report(async () => {
  const cases = echoCases(8, (n) => ({ input: `text ${n} ${'long '.repeat(100)}the end` }));
  const demo = suite('', { cases }, { 'evals/thresholds.yml': 'deterministic: true' });
  for (const name of names) {
    const failing = name.endsWith('fixes') ? [] : name === 'breaks' ? ['c0', 'c1'] : ['c0'];
    const agent = `({ id, input }) => ({ output: ${JSON.stringify(failing)}.includes(id) ? 'no' : input, tokens: 10 })`;
    await demo.write({ 'evals/agent.mjs': agentFile(agent) }).run({ out: name });
  }
  await demo.cli(`compare --from ${names.join(' ')} --out out`);
  return demo;
});

const simulated = report(async () => {
  const model = await fakeModel(() => ({
    verdict: { message: 'I want a pony.', done: false, faithful: false, reason: 'It asked for a pony.' },
  }));
  const demo = suite(`() => 'Hello.'`, {
    simulatedUser: model.settings(),
    cases: [{ id: 'strayed', simulatedUser: { goal: 'Get a refund.', maxTurns: 1 }, expected: 'refund' }],
  });
  await demo.run();
  return demo;
});

for (const [name, { executablePath }] of Object.entries(browsers))
  describe.skipIf(!executablePath)(`in ${name}, a report of failures`, () => {
    let browser;
    beforeAll(async () => {
      browser = await launch(name);
    });
    afterAll(() => browser.close());

    async function open(make, options) {
      const opened = await openReport(browser, await make(), options);
      const { page, press } = opened;
      return {
        ...opened,
        async visit(view) {
          await page.evaluate((hash) => (globalThis.location.hash = hash), `#${new URLSearchParams(view)}`);
          await press('Shift');
        },
        inSight: (selector) =>
          page.$eval(selector, (node) => {
            const { top, bottom } = node.getBoundingClientRect();
            return top >= 0 && bottom <= globalThis.innerHeight;
          }),
        fits: () => page.evaluate('document.documentElement.scrollWidth <= document.documentElement.clientWidth'),
      };
    }

    test('opens a case on the call, step or turn at fault, and frames nothing else', async () => {
      const { visit, text, texts, inSight, troubles, violations } = await open(varied);
      await visit({ case: 'twice' });
      expect(await texts('.at-fault')).toEqual([expect.stringMatching(/"id":"WRONG".*got "WRONG"/s)]);
      expect(await inSight('.at-fault')).toBe(true);

      await visit({ case: 'steps' });
      expect(await texts('.at-fault')).toEqual([expect.stringMatching(/Write it again.*A rude draft/s)]);
      expect((await texts('.trial .step')).slice(0, 2)).toEqual([
        expect.stringMatching(/^Step of retriever\s*Inputlamp policyRetrievedLamps may be returned for 30 days.$/),
        expect.stringMatching(/^Step of writer\s*InputWrite a draftTool spell_check\s*OutputA draft.$/),
      ]);

      await visit({ case: 'banned' });
      expect(await texts('.at-fault')).toEqual([expect.stringMatching(/^Agent\s*Failed: containsNo idea\./)]);
      await visit({ case: 'optional' });
      expect({ status: await text('.trial h2 .badge'), frames: await texts('.at-fault') }).toEqual({
        status: 'Passed',
        frames: [],
      });
      await visit({ case: 'judged' });
      expect(await texts('.at-fault')).toEqual([expect.stringMatching(/^Turn 2.*Where is my lamp.*No idea.*curt/s)]);
      expect({ troubles, violations: await violations() }).toEqual({ troubles: [], violations: [] });
    });

    test('lays out Markdown and backticks, with no HTML, image or link, and gives a failing score a red meter', async () => {
      const { page, visit, click, text, texts, troubles } = await open(varied);
      expect(await text('.findings, .gist:has(code) code')).not.toContain('`');
      await visit({ case: 'formatted' });
      expect({
        bold: await texts('.markdown b'),
        items: await texts('.markdown li'),
        cells: await texts('.markdown td'),
        active: await texts('.trial :is(a, img, script)'),
      }).toEqual({
        bold: ['30 dollars'],
        items: ['by card', 'soon (javascript:alert(1))'],
        cells: ['Lamp', '30'],
        active: [],
      });
      expect(await text('.markdown')).toMatch(/!\[logo\].*<img src=x.*<script>.*hidden.example/s);
      expect(await text('.trial .grades')).toContain(
        '/^a*b*c/ does not match "## Refund\\nYou get **30 dollars**:\\n- by `card`',
      );
      await click('.formatted button');
      expect(await text('.formatted .text')).toBe(formatted);

      await visit({ case: 'judged' });
      expect(await texts('.trial .grades .markdown :is(b, code)')).toEqual(['curt', 'no']);
      const colour = (selector, property) =>
        page.$eval(selector, (node, key) => globalThis.getComputedStyle(node)[key], property);
      expect(await colour('.meter span', 'backgroundColor')).toBe(await colour('.badge.fail', 'color'));
      expect(troubles).toEqual([]);
    });

    test('searches words and graders’ names, scrolls to the hit, and counts each filter within the others', async () => {
      const { search, ids, click, press, select, texts, inSight } = await open(varied);
      const find = async (query) => (await search(query), ids());
      expect({
        grader: await find('lookups'),
        phrase: await find('"draft rude"'),
        words: await find('draft rude'),
      }).toEqual({
        grader: ['twice'],
        phrase: [],
        words: ['steps'],
      });
      await search('A12');
      await click('.cases .id');
      expect(await inSight('.trial mark.hit')).toBe(true);
      await press('Escape');
      await search('help');
      await select('[name=status]', 'passing');
      expect(await texts('[name=category] option')).toEqual(['All', 'work (1)']);
    });

    test('says that no file changed, that the user left its brief, and that a link names no case', async () => {
      const { visit, text, inSight } = await open(varied, { hash: '#case=unchanged' });
      expect(await text('.trial .notice')).toBe('The agent changed no file.');
      await visit({ case: 'gone' });
      expect(await text('.overview')).toMatch(
        /1 of 1 holdout case did not.*could not be graded \(crashes\).*0 errors, 1 crashed/s,
      );
      expect({ text: await text('[role=alert]'), inSight: await inSight('[role=alert]') }).toEqual({
        text: expect.stringContaining('no case “gone”'),
        inSight: true,
      });
      expect(await (await open(simulated, { hash: '#case=strayed' })).text('.trial .notice')).toMatch(
        /left its brief.*asked for a pony/,
      );
    });

    test('leaves Shift and an arrow to the selection, and fits a long id on a phone', async () => {
      const { page, press, visit, text, fits } = await open(varied, { hash: '#case=banned', viewport: phone });
      await page.keyboard.down('Shift');
      await press('ArrowRight');
      await page.keyboard.up('Shift');
      expect(await text('#app h1')).toMatch(/^banned/);
      const beside = { besideCase: longId, beside: 1 };
      for (const view of [beside, { case: longId }, { case: 'formatted', ...beside }]) {
        await visit(view);
        expect({ view, fits: await fits() }).toEqual({ view, fits: true });
      }
      expect(await text('.markdown b mark.differs')).toMatch(/30.*dollars/s);
    });

    test('tells forty broken cases as three causes, apart from the one that was inherited', async () => {
      const { text, texts, click, ids, visit } = await open(many);
      expect(await texts('.causes strong')).toEqual([
        '24 cases: tools failed, and the agent called refund where the baseline called deny.',
        '12 cases: tools failed, and the agent left out verify.',
        '4 cases: The agent crashed or did not finish.',
        '1 case: Already broken before this change.',
      ]);
      await click('.causes li:nth-child(3) strong a');
      expect(await ids()).toEqual(['c37', 'c38', 'c39', 'c40']);
      await visit({ case: 'c0' });
      expect(await text('#app h1, #app h1 + p')).toMatch(/^c0 inherited\n.*the control passed 0\/8$/);
    });

    test('of a comparison opens the variant that broke, narrows to one, and keeps its labels apart', async () => {
      const { page, text, texts, click, ids, select, visit } = await open(compared, { viewport: phone });
      const boxes = await page.$$eval('.quality .name', (nodes) =>
        nodes.map((node) => node.getBoundingClientRect().toJSON()),
      );
      expect(boxes).toHaveLength(names.length);
      expect(
        boxes.filter((box, index) => box.top < boxes[index - 1]?.bottom || box.left < 0 || box.right > phone.width),
      ).toEqual([]);
      await click('.cases .id');
      expect(await texts('#app h1, .trial h2')).toEqual([
        'c1 broke in breaks',
        'What happened in breaks, trial 1 Failed',
        'What happened in current, trial 1 Passed',
      ]);
      expect(await text('.asked')).toMatch(/the end$/);
      await visit({ status: 'differs' });
      expect(await ids()).toEqual(['c1', 'c0']);
      await select('[name=variant]', names[3]);
      expect({ ids: await ids(), trials: await texts('.trials .quiet') }).toEqual({
        ids: ['c0'],
        trials: ['current 0/1', `${names[3]} 1/1`],
      });
    });
  });
