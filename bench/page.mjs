// Times the HTML report of 10,000 cases in each browser that is installed.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { median, tableRow } from './random.mjs';
import { casesOf, ours } from './workloads.mjs';

const browsers = {
  Chromium: { executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium', args: ['--no-sandbox'] },
  Firefox: { browser: 'firefox', executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr' },
};

/** Runs in the page. Each time is from the change of a control until the new list has been laid out and a frame drawn. */
async function timeFilters() {
  const { document, requestAnimationFrame } = globalThis;
  const times = [];
  for (const [selector, value] of [
    ['[type=search]', 'number 99'],
    ['[type=search]', 'no such text'],
    ['[type=search]', ''],
    ['[name=status]', 'failing'],
    ['[name=category]', 'c3'],
    ['[name=status]', 'all'],
    ['[name=category]', ''],
    ['[name=sort]', 'id'],
  ]) {
    const [control, before, began] = [
      document.querySelector(selector),
      document.querySelector('#app').textContent,
      performance.now(),
    ];
    control.value = value;
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    await new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done))));
    if (document.querySelector('#app').textContent === before) throw new Error(`${selector} changed nothing`);
    times.push(performance.now() - began);
  }
  return Math.max(...times);
}

export async function timePage({ fresh, cli, timed }) {
  const cases = casesOf(10_000)
    .map((item, n) => ({ ...item, category: `c${n % 8}` }))
    .reverse();
  const javascript = `({ id, input }) => ({ output: id.endsWith('7') ? 'No.' : input, toolCalls: [{ name: 'look', args: { id }, result: 'word '.repeat(20) }] })`;
  const folder = ours(fresh(), cases, { javascript });
  timed(cli(folder, 'baseline', '.', '--trials', '1'));
  for (const [name, settings] of Object.entries(browsers)) {
    const browser = await puppeteer.launch(settings);
    const runs = [];
    for (let run = 0; run < 5; run++) {
      const page = await browser.newPage();
      const began = performance.now();
      await page.goto(pathToFileURL(join(folder, '.agent-evals/latest/report.html')).href);
      await page.waitForSelector('.cases li');
      const opening = performance.now() - began;
      // A person takes a second to reach for a filter.
      await new Promise((done) => setTimeout(done, 1000));
      runs.push([opening, await page.evaluate(timeFilters)]);
      await page.close();
    }
    await browser.close();
    for (const [index, what] of ['opening', 'the slowest of 8 filters'].entries())
      tableRow([
        `The report of 10,000 cases, ${what}`,
        name,
        (median(runs.map((each) => each[index])) / 1000).toFixed(3),
        '',
        '',
      ]);
  }
}
