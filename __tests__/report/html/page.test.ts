import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browsers, launch, openReport, phone } from '../../support/browser.js';
import { histories } from '../../support/histories.js';
import { gif, imageUrl, mediaFiles, pngUrl, svg } from '../../support/media.js';
import { chatModel, gatewaySuite, modelAgentFile } from '../../support/model-agent.js';
import { agentFile, data, echoCases, lines, project, range, suite, testWithData } from '../../support/project.js';

const REPORT = '.agent-evals/latest/report.html';

/** Each report is made once, and read in both browsers. */
function report(make) {
  let html;
  return async () => project({ 'report.html': (html ??= (await make()).read(REPORT)) }).path('report.html');
}

const shopAgent = (broken) => `({ id, input, trial }) => ({
  output: id === 'c2' && ${broken} ? 'No \`idea\`' : input + (id === 'c5' && trial === 2 ? ' zebra' : ''),
  toolCalls: [{ name: 'look', args: { id }, result: 'found', seconds: 0.25 }, id === 'c2' && ${broken} ? 'pay' : 'deny'],
  tokens: 10 + Number(id.slice(1)),
})`;

const shop = report(async () => {
  const demo = suite(
    shopAgent(false),
    {
      trials: 2,
      cases: echoCases(8, (n) => ({
        category: n % 2 ? 'odd' : 'even',
        tags: n < 4 ? 'low' : 'high',
        ...(n === 2 && { input: `text 2 ${'long '.repeat(400)}the end` }),
      })),
      graders: [
        { type: 'contains' },
        { type: 'tools', forbid: 'pay' },
        { type: 'custom', module: 'style.mjs', name: 'style', required: false },
      ],
    },
    { 'evals/style.mjs': 'export default () => ({ pass: false, score: 0.4, reason: "dry" })' },
  );
  for (const trials of [5, 10]) {
    await demo.cli(`baseline --trials ${trials}`);
    demo.commit();
  }
  await demo.write({ 'evals/agent.mjs': agentFile(shopAgent(true)) }).cli('run');
  return demo;
});

const pictures = report(async () => {
  const content = [`![a](${pngUrl}) data:image/svg+xml;base64,${svg}`, imageUrl(`data:image/gif;base64,${gif}`)];
  const agent = `() => (${JSON.stringify({ messages: [{ role: 'assistant', content }] })})`;
  const demo = suite(agent, { cases: [{ id: 'a', input: [{ $file: 'cat.png' }], expected: 'x' }] }, mediaFiles);
  await demo.run({ out: '.agent-evals/latest' });
  return demo;
});

const refunds = (days) =>
  `({ input }) => loop(input, { system: 'You help a shop’s customers.\\n' + 'Be clear and polite in all that you write.\\n'.repeat(140) + 'Look the order up, and refund it only within ${days} days of delivery.', tool: () => 'Delivered 45 days ago.' })`;

const cached = report(async () => {
  const model = await chatModel(({ messages }) => {
    const late = messages[0].content.includes('30');
    if (messages.length === 2) return { call: { name: 'look_up', args: { order: 'A100' } } };
    if (messages.length === 4 && !late) return { call: { name: 'refund', args: { order: 'A100' } } };
    return {
      text: late ? 'I am sorry, but it is too late to refund the lamp.' : 'I am sorry, and I have refunded the lamp.',
    };
  });
  const demo = gatewaySuite(
    refunds(30),
    {
      cases: [{ id: 'too-late', category: 'refunds', input: 'Please refund my lamp, order A100.' }],
      graders: [{ type: 'tools', forbid: 'refund' }],
    },
    { 'evals/thresholds.yml': null },
  );
  await demo.cli('baseline', model.env);
  // An edit that was undone is not what changed, and a repeated run, which pays for nothing, still shows what did.
  for (const days of ['a generous 30', 60, 60])
    await demo.write({ 'evals/agent.mjs': modelAgentFile(refunds(days)) }).cli('run', model.env);
  return demo;
});

const controlled = report(async () => {
  const demo = suite(shopAgent(false), { cases: echoCases(3) });
  await demo.cli('baseline');
  await demo.cli('run --as-control --out control');
  await demo.write({ 'evals/agent.mjs': agentFile(shopAgent(true)) }).cli('run --control control');
  return demo;
});

const compared = report(async () => {
  const demo = suite(
    `({ id, input }) => ({ output: Number(id.slice(1)) < process.env.BROKEN ? 'no idea' : input, cost: Number(process.env.COST) })`,
    {
      cases: echoCases(60, (n) => ({ category: n % 2 ? 'odd' : 'even' })),
      variants: {
        current: { env: { COST: 0.01, BROKEN: 2 } },
        mini: { env: { COST: 0.002, BROKEN: 4 } },
        nano: { env: { COST: 0.0005, BROKEN: 20 } },
      },
    },
    { 'evals/thresholds.yml': 'deterministic: true' },
  );
  await demo.cli('compare');
  return demo;
});

const markup = '</script><img src=x onerror="console.log(1)"><!--<script>]]>&';
const arabic = 'أين طلبي رقم 100؟';
let junit;

const awkward = report(async () => {
  const replies = {
    [markup]: {
      output: markup,
      toolCalls: [{ name: markup, args: markup }],
      messages: [{ role: markup, content: markup }],
      steps: [{ agent: markup, output: markup }],
      criteria: { [markup]: false },
      model: markup,
    },
    arabic: { output: `${arabic} \u202etxt.exe` },
    turns: { output: 'Cancelled.', toolCalls: ['cancel'] },
    steps: {
      steps: [
        { agent: 'planner', output: 'a plan' },
        { agent: 'writer', output: 'x' },
      ],
    },
    ...Object.fromEntries(
      Object.entries(histories).map(([name, write]) => [
        name,
        { messages: write('look', { id: 1 }, 'Let me see.', 'Here it is.') },
      ]),
    ),
  };
  const own = {
    [markup]: { category: markup, input: markup, tags: markup },
    arabic: { input: arabic },
    turns: {
      input: undefined,
      turns: ['Hello', { input: 'Cancel it', graders: [{ type: 'tools', forbid: 'cancel' }] }],
    },
    steps: { graders: [{ type: 'contains', value: 'budget', step: 'planner' }] },
  };
  const demo = suite(
    `({ id }) => (${JSON.stringify(replies)})[id]`,
    { name: markup, cases: Object.keys(replies).map((id) => ({ id, input: 'Hello', expected: 'other', ...own[id] })) },
    { 'evals/thresholds.yml': 'floor: 1' },
  );
  await demo.cli('run');
  junit = demo.read('.agent-evals/latest/junit.xml');
  return demo;
});

const cutShort = report(async () => {
  const demo = suite('({ input }) => ({ output: input, tokens: 10 })', {
    cases: echoCases(6, (n) => ({ category: n < 2 ? 'first' : 'second' })),
  });
  await demo.cli('baseline');
  await demo.cli('run --token-budget 20 --concurrency 1');
  return demo;
});

const large = report(async () => {
  const rows = range(10_000).map((n) => ({ id: `c${n >> 2}`, output: `${n} ${'x'.repeat(1000)}`, pass: n !== 9999 }));
  const demo = project({ 'evals/evals.yml': { agent: { recorded: 'r.jsonl' } }, 'evals/r.jsonl': lines(rows) });
  await demo.cli('run');
  return demo;
});

const tau = report(async () => {
  const agent = {
    recorded: data('tau-bench/gpt-4o-airline.json'),
    fields: { id: 'task_id', messages: 'traj', pass: 'reward' },
  };
  const demo = project({ 'evals/evals.yml': { agent } });
  await demo.cli('run');
  return demo;
});

for (const [name, { executablePath }] of Object.entries(browsers))
  describe.skipIf(!executablePath)(`in ${name}, the report`, () => {
    let browser;
    beforeAll(async () => {
      browser = await launch(name);
    });
    afterAll(() => browser.close());
    const open = async (make, options) => openReport(browser, await make(), options);

    test('shows the images of an input and a reply, and no SVG', async () => {
      const { page, text, troubles, violations } = await open(pictures, { hash: '#case=a' });
      expect(await page.$$eval('img', (all) => all.map(({ alt, naturalWidth }) => [alt, naturalWidth]))).toEqual([
        ['cat.png', 1],
        ['Image 1 in the reply', 1],
        ['Image 2 in the reply', 1],
      ]);
      expect(await text('.event.agent')).toContain('![a]([image])');
      expect([...troubles, ...(await violations())]).toEqual([]);
    });

    test('narrows by category, tag, status and text together, sorts, and keeps the view in its address', async () => {
      const { ids, select, search, hash, texts, troubles } = await open(shop);
      expect([(await ids())[0], (await texts('.trend circle')).length]).toEqual(['c2', 2]);
      await select('[name=category]', 'even');
      await select('[name=tag]', 'low');
      expect(await ids()).toEqual(['c2', 'c0']);
      await select('[name=status]', 'passing');
      expect(await ids()).toEqual(['c0']);
      await search('text 4');
      expect(await ids()).toEqual([]);
      await select('[name=tag]', '');
      expect(await (await open(shop, { hash: await hash() })).ids()).toEqual(['c4']);
      expect([await (await open(shop, { hash: '#sort=tokens&category=odd' })).ids(), troubles]).toEqual([
        ['c7', 'c5', 'c3', 'c1'],
        [],
      ]);
    });

    test('searches only what it shows, and opens the trial that has the word', async () => {
      const { ids, search, click, text } = await open(shop);
      await search('toolCalls');
      expect(await ids()).toEqual([]);
      await search('zebra');
      await click('.cases .id');
      expect([await text('.trial h2'), await text('mark.hit')]).toEqual([expect.stringContaining('trial 2'), 'zebra']);
    });

    test('leads from a finding and a chart row to their cases', async () => {
      const { click, ids, text, press } = await open(shop);
      await click('.rates a[href*=odd]');
      expect(await ids()).toEqual(['c1', 'c3', 'c5', 'c7']);
      await click('.findings a');
      expect(await text('#app h1')).toBe('c2 broke');
      await press('Escape');
      expect(await ids()).toHaveLength(8);
    });

    test('shows what was asked, expected and done, and why that failed, in that order', async () => {
      const { text, texts } = await open(shop, { hash: '#case=c2&trial=1' });
      expect(await text('#app')).toMatch(
        /What was asked.*the end.*What was expected.*contains "text 2".*never calls pay.*What happened.*0.25 s.*found.*Why it failed.*No `idea`.*which is forbidden/s,
      );
      expect([await text('.at-fault strong'), await texts('.paths mark')]).toEqual(['pay', ['deny', 'pay']]);
      expect(await text('.trial .optional')).toMatch(/style optional: does not decide the trial.*score 0.4/);
    });

    test('puts any two trials side by side, with what differs marked', async () => {
      const { click, select, texts, text, hash } = await open(shop, { hash: '#case=c5&trial=1' });
      await select('.controls select', '2');
      expect(await texts('.trial mark.differs')).toEqual(['zebra']);
      await click('.controls > a');
      await click('.cases .id');
      expect(await texts('.trial h2')).toEqual([
        expect.stringContaining('trial 1 Failed'),
        expect.stringContaining('c5, trial 1 Passed'),
      ]);
      expect(await (await open(shop, { hash: await hash() })).text('#app')).toBe(await text('#app'));
    });

    test('opens a broken case beside a passing trial from the cache or the control', async () => {
      const { texts, text, page } = await open(cached, {
        hash: '#case=too-late',
        viewport: { width: 1180, height: 960 },
      });
      expect([await text('.seen h3'), await texts('.seen mark')]).toEqual(['The system prompt', ['60', '30']]);
      expect((await texts('.trial'))[1]).toMatch(/passing trial from the cache.*look_up.*45 days ago.*too late/s);
      if (process.env.SCREENSHOT && name === 'Chromium') {
        await page.evaluate('scrollTo(0, 0)');
        await page.screenshot({ path: process.env.SCREENSHOT, fullPage: true });
      }
      expect((await (await open(controlled, { hash: '#case=c2' })).texts('.trial'))[1]).toMatch(
        /from the control.*found.*deny.*text 2/s,
      );
    });

    test('opens a long prompt on its changed words, which search finds', async () => {
      const { page, texts, click } = await open(cached, { hash: '#text=60+days' });
      await click('.cases .id');
      const top = await page.$eval('.seen mark.differs', (mark) => mark.getBoundingClientRect().top);
      expect(top).toBeLessThan(page.viewport().height);
      expect(await texts('.seen .pair mark.hit')).toEqual(['60', 'days', 'days']);
    });

    test('reads a transcript in every format as a conversation, and marks the turn or step at fault', async () => {
      const { page, text, press } = await open(awkward);
      const visit = async (id) => {
        await page.evaluate((hash) => (globalThis.location.hash = hash), `#${new URLSearchParams({ case: id })}`);
        await press('Shift');
      };
      for (const format of Object.keys(histories)) {
        await visit(format);
        expect([format, await text('.trial .event')]).toEqual([
          format,
          expect.stringMatching(
            /^Agent\s+Let me see.\nTool look\s+\{"id":1\}Result.*done.*\nAgent\s+Failed: containsHere it is.did not find/,
          ),
        ]);
      }
      await visit('turns');
      expect(await text('.trial .turn, .call.at-fault > .speaker')).toMatch(
        /^Turn 1\nTurn 2\nTool cancel +Failed: turn-2.tools$/,
      );
      await visit('steps');
      expect(await text('.at-fault')).toContain('Step of planner');
    });

    test('of a comparison plots quality against cost, and opens a case that differs beside the reference', async () => {
      const { text, texts, click, ids } = await open(compared);
      expect([await text('h1'), await texts('.quality .name')]).toEqual([
        expect.stringMatching(/mini is undecided.*costs 80% less/),
        ['current', 'mini', 'nano'],
      ]);
      await click('a[href*=differs]');
      expect(await ids()).toHaveLength(18);
      await click('.cases .id');
      expect(await texts('.trial h2')).toEqual([
        expect.stringContaining('mini, trial 1 Failed'),
        expect.stringContaining('current, trial 1 Passed'),
      ]);
    });

    test('works by keyboard alone, with the transcript a few keys away', async () => {
      const { page, press, text } = await open(shop);
      const focused = () => page.evaluate('document.activeElement.textContent');
      await press('Tab');
      await press('Enter');
      for (let tabs = 0; tabs < 8 && (await focused()) !== 'c2'; tabs++) await press('Tab');
      await press('ArrowDown');
      await press('Enter');
      expect(await focused()).toBe('c0 same');
      await press('ArrowRight');
      expect(await text('#app h1')).toBe('c1 same');
      await press('Escape');
      expect(await focused()).toBe('c1');
    });

    test('on a phone shows this run’s rate, opens a trial at its top, and never scrolls sideways', async () => {
      const { page, click } = await open(shop, { viewport: phone });
      const fits = 'document.documentElement.scrollWidth <= innerWidth';
      const rate = await page.$eval('.rates tbody td:nth-of-type(3)', (cell) => [
        cell.textContent,
        cell.getBoundingClientRect().right < 375,
      ]);
      expect([rate, await page.evaluate(fits)]).toEqual([['75%', true], true]);
      await click('.cases li:last-child .id');
      expect([await page.evaluate('scrollY'), await page.evaluate(fits)]).toEqual([0, true]);
      for (const [make, hash] of [
        [cached, '#case=too-late'],
        [compared, ''],
      ])
        expect(await (await open(make, { hash, viewport: phone })).page.evaluate(fits)).toBe(true);
    });

    test('lays right-to-left text out from the right, and obeys no override', async () => {
      const { page, text } = await open(awkward, { hash: '#case=arabic' });
      const startsAtRight = await page.$eval('.event.user .text', (block) => {
        const range = block.ownerDocument.createRange();
        range.setStart(block.firstChild.firstChild, 0);
        range.setEnd(block.firstChild.firstChild, 1);
        return block.getBoundingClientRect().right - range.getBoundingClientRect().right < 5;
      });
      expect([startsAtRight, (await text('main')).includes('\u202e')]).toEqual([true, false]);
    });

    test('keeps markup as text everywhere, and so does junit.xml', async () => {
      const { page, troubles, click, text, texts } = await open(awkward);
      await click('.cases .id');
      expect([await text('#app h1'), await texts('img'), troubles]).toEqual([expect.stringContaining(markup), [], []]);
      const tags = await page.evaluate(
        (xml) =>
          [
            ...new globalThis.DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('parsererror, testcase'),
          ].map((node) => node.tagName),
        junit,
      );
      expect(new Set(tags)).toEqual(new Set(['testcase']));
    });

    test('shows no tick, rate or plot for what did not run', async () => {
      const { text, texts } = await open(cutShort, { hash: '#status=not-run' });
      expect([await text('.rates tbody tr:nth-child(2)'), (await texts('.plot')).length]).toEqual([
        'second (4)100%0 of 4 ran––',
        1,
      ]);
      expect(await texts('.cases .badge')).toEqual(Array(4).fill('not run'));
    });

    test('of 10,000 trials draws a page at a time, keeps the failures, and says what it left out', async () => {
      const { ids, text, click, press, search } = await open(large);
      expect([(await ids()).length, await text('[role=status]')]).toEqual([
        50,
        expect.stringMatching(/[\d,]+ trials have none here/),
      ]);
      await click('.cases .id');
      expect(await text('.trial')).toContain('9999 xxx');
      await click('.dot.pass');
      expect(await text('.trial')).not.toMatch(/Fail/);
      await press('Escape');
      await search('c2498');
      await click('.cases .id');
      expect(await text('.trial')).toContain('not in the page');
    });

    testWithData('shows the tau-bench run: its flaky tasks, a search, and a conversation', async () => {
      const { ids, select, search, click, text, troubles } = await open(tau);
      await select('[name=status]', 'flaky');
      expect(await ids()).toHaveLength(26);
      await select('[name=status]', 'all');
      await search('mia_li_3668');
      await click('.cases .id');
      expect([await text('.trial'), troubles]).toEqual([
        expect.stringMatching(/Turn 1.*User.*Agent.*Tool get_user_details.*own verdict/s),
        [],
      ]);
    });

    // Puppeteer cannot switch Firefox's colour scheme.
    test.each(name === 'Chromium' ? ['light', 'dark'] : ['light'])(
      'passes an accessibility check of each view, in %s mode',
      async (value) => {
        for (const [make, hash] of [
          [shop, ''],
          [shop, '#case=c2'],
          [cached, '#case=too-late'],
          [compared, ''],
        ]) {
          const { page, violations } = await open(make, { hash });
          if (value === 'dark') await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
          const background = await page.evaluate('getComputedStyle(document.body).backgroundColor');
          expect([background === 'rgb(255, 255, 255)', await violations()]).toEqual([value === 'light', []]);
        }
      },
    );
  });
