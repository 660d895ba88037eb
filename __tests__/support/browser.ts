import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { onTestFinished } from 'vitest';

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const browsers = {
  Chromium: {
    browser: 'chrome',
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    args: ['--no-sandbox', '--disable-quic'],
  },
  Firefox: { browser: 'firefox', executablePath: process.env.FIREFOX ?? onPath('firefox-esr') },
};

export const launch = (name) => puppeteer.launch(browsers[name]);

export const [desktop, phone] = [
  { width: 1280, height: 800 },
  { width: 375, height: 700 },
];

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Opens a report. `troubles` collects whatever the page logs, throws or fetches. */
export async function openReport(browser, file, { hash = '', viewport = desktop } = {}) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  // Firefox reports inline data, such as the font of its own controls, as requests.
  page.on('request', (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()));
  await page.setViewport(viewport);
  await page.goto(pathToFileURL(file).href + hash);
  const settle = () =>
    page.evaluate('new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done, 20)), 20))');
  const then =
    (act) =>
    async (...given) => {
      await act(...given);
      await settle();
    };
  const texts = (selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent.trim()));
  await settle();
  return {
    page,
    troubles,
    texts,
    text: async (selector) => (await texts(selector)).join('\n'),
    ids: () => texts('.cases .id'),
    hash: () => page.evaluate('location.hash'),
    click: then((selector) => page.click(selector)),
    press: then((key) => page.keyboard.press(key)),
    select: then((selector, value) => page.select(selector, value)),
    search: then(async (text) => {
      await page.$eval('[type=search]', (input) => (input.focus(), input.select()));
      await page.keyboard.type(text);
    }),
    /** What axe finds against WCAG 2.2 AA and its own best practices. */
    async violations() {
      await page.evaluate(axe);
      const found = await page.evaluate('axe.run().then(({ violations }) => JSON.stringify(violations))');
      return JSON.parse(found).map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
    },
  };
}
