import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { agentFile, data, echoCases, lines, project, range, suite, testWithData } from '../support/project.js';

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

describe.skipIf(!executablePath)('in Chromium, the report', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
  });
  afterAll(() => browser.close());

  async function opened(demo, options) {
    const page = await browser.newPage({ offline: true, ...options });
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('request', (request) => request.url().startsWith('file:') || troubles.push(request.url()));
    await page.goto(pathToFileURL(demo.path('.agent-evals/latest/report.html')).href);
    return {
      page,
      troubles,
      ids: () => page.locator('#grid th').allTextContents(),
      detail: () => page.locator('#detail').textContent(),
    };
  }

  testWithData('shows the tau-bench run: its flaky tasks, a search, and a conversation', async () => {
    const demo = project({
      'evals/evals.yml': {
        agent: {
          recorded: data('tau-bench/gpt-4o-airline.json'),
          fields: { id: 'task_id', messages: 'traj', pass: 'reward' },
        },
      },
    });
    await demo.cli('run');
    const { page, troubles, ids, detail } = await opened(demo);
    expect(await page.locator('.trial').count()).toBe(200);
    await page.getByRole('button', { name: 'Flaky 26' }).click();
    expect(await ids()).toHaveLength(26);
    await page.getByLabel('Search').fill('mia_li_3668');
    await page.getByRole('button', { name: 'All 50' }).click();
    expect(await ids()).toContain('0');
    expect([await detail(), troubles]).toEqual([expect.stringMatching(/Tool calls.*Conversation/s), []]);
  });

  test('opens on the broken case, marks where its tool path forks, has a trend, and works by keyboard', async () => {
    const demo = suite(`({ id, input }) => ({ output: id === 'c3' ? '' : input, toolCalls: ['look', 'deny'] })`, {
      cases: echoCases(4),
    });
    for (const trials of [5, 10]) {
      await demo.cli(`baseline --trials ${trials}`);
      demo.commit();
    }
    await demo
      .write({
        'evals/agent.mjs': agentFile(
          `({ id, input }) => ({ output: id === 'c2' ? '' : input, toolCalls: ['look', 'pay'] })`,
        ),
      })
      .cli('run');
    const { page, troubles, ids, detail } = await opened(demo);
    expect(await page.locator('h1').textContent()).toContain('1 case broke');
    expect([await page.locator('#detail mark').allTextContents(), await page.locator('.trend circle').count()]).toEqual(
      [['deny', 'pay'], 2],
    );
    await page.locator('.trial').first().focus();
    await page.keyboard.press('ArrowRight');
    expect(await detail()).toContain('c2 · trial 2');
    await page.keyboard.press('ArrowDown');
    expect(await detail()).toContain('c3 · trial 1');
    await page.getByRole('button', { name: 'Fixed 1' }).press('Enter');
    expect([await ids(), troubles]).toEqual([['c3'], []]);

    const background = ({ page: each }) => each.evaluate('getComputedStyle(document.body).backgroundColor');
    expect(await background(await opened(demo, { colorScheme: 'dark' }))).not.toBe(await background({ page }));
  });

  test('keeps markup as text everywhere, and so does junit.xml', async () => {
    const text = '</script><img src=x onerror="console.log(1)"><!--<script>]]>&\u0001';
    const reply = {
      output: text,
      toolCalls: [{ name: text, args: text }],
      messages: [{ role: text, content: text }],
      steps: [{ agent: text, output: text }],
      criteria: { [text]: false },
      model: text,
    };
    const demo = suite(
      `() => (${JSON.stringify(reply)})`,
      { name: text, cases: [{ id: text, category: text, input: text, expected: 'other' }] },
      { 'evals/thresholds.yml': 'floor: 1' },
    );
    await demo.cli('run');
    const { page, troubles, ids, detail } = await opened(demo);
    expect([await ids(), await detail(), await page.locator('img').count(), troubles]).toEqual([
      [text],
      expect.stringContaining(text),
      0,
      [],
    ]);
    const tags = await page.evaluate(
      (xml) =>
        [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('parsererror, testcase, failure')].map(
          (node) => node.tagName,
        ),
      demo.read('.agent-evals/latest/junit.xml'),
    );
    expect(tags).toEqual(['testcase', 'failure', 'testcase', 'failure']);
  });

  test('of 10,000 trials draws a page at a time, and keeps the failures’ transcripts when not all fit', async () => {
    const rows = range(10_000).map((n) => ({ id: `c${n >> 2}`, output: `${n} ${'x'.repeat(1000)}`, pass: n !== 9999 }));
    const demo = project({ 'evals/evals.yml': { agent: { recorded: 'r.jsonl' } }, 'evals/r.jsonl': lines(rows) });
    await demo.cli('run');
    const { page, ids, detail } = await opened(demo);
    expect([(await ids()).length, await detail()]).toEqual([100, expect.stringContaining('9999 xxx')]);
    await page.getByLabel('Search').fill('c2498');
    expect(await detail()).toContain('did not fit');
  });
});
