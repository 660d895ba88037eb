import { expect, onTestFinished, test, vi } from 'vitest';
import { browsers, launch, openReport, phone } from '../../support/browser.js';
import { judgedSuite } from '../../support/judged-suite.js';
import { range } from '../../support/project.js';

const NOTE = '<img src=x onerror=alert(1)> ::error::fp';

test.skipIf(!browsers.Chromium.executablePath)(
  'a person labels ten answers, reloads and downloads them, and the next run gives the agreement',
  async () => {
    const rubric = 'Be strict.';
    const demo = await judgedSuite({
      cases: [
        ...range(10).map((n) => ({ id: `c${n}`, input: `${n < 6 ? 'good' : 'bad'} ${n}`, rubric })),
        { id: 'other', input: 'good enough', rubric },
        { id: 'secret', input: 'good zebra', rubric, holdout: true },
      ],
    });
    await demo.cli('run --subset release --reveal-holdout');
    const browser = await launch('Chromium');
    onTestFinished(() => browser.close());
    const session = await browser.target().createCDPSession();
    await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: demo.path('downloads') });
    const report = await openReport(browser, demo.path('.agent-evals/latest/report.html'), {
      viewport: { ...phone, hasTouch: true },
    });
    const { page } = report;
    const go = async (hash, selector) => {
      await page.evaluate(`location.hash = '${hash}'`);
      await page.waitForSelector(selector);
    };

    await report.click('.invitation a');
    expect(await report.text('h1:focus')).toBe('Answer 1 of 11');
    for (let dealt = 0; dealt < 11; dealt++) {
      const answer = await report.text('.event.agent .text');
      expect(await page.evaluate('document.body.innerText')).not.toMatch(/my reason|agrees|Passed|Failed/);
      // The person fails one answer that the judge passed, and does that by touch.
      if (answer === 'good 0') {
        await page.tap('.choice.fail');
        await page.type('.label input', NOTE);
        await report.press('Enter');
        expect(await report.text('.reveal')).toMatch(/The judge disagrees.*my reason/);
        expect(await report.violations()).toEqual([]);
      } else if (answer !== 'good enough') await page.keyboard.press(answer.startsWith('good') ? 'p' : 'f');
      await report.press('ArrowRight');
    }
    await go('case=secret', '.trial');
    expect(await report.texts('.choice')).toEqual([]);
    await go('case=other', '.choice');
    await report.click('.choice.fail');
    expect(await report.violations()).toEqual([]);

    await go('review=labels', '.download');
    await page.reload();
    expect({
      labels: (await report.texts('.labels li')).length,
      notes: await report.texts('.labels .text'),
      fits: await page.evaluate('document.documentElement.scrollWidth <= innerWidth'),
      violations: await report.violations(),
      troubles: report.troubles,
    }).toEqual({ labels: 11, notes: [NOTE], fits: true, violations: [], troubles: [] });
    await report.click('.download');
    await vi.waitUntil(() => demo.rows('downloads/labels.jsonl').length === 11, 20_000);

    const command = (await report.text('.instructions .code')).replace('npx agent-evals ', '');
    expect(await demo.cliJson(command.replace('labels.jsonl', 'downloads/$&'))).toMatchObject({
      code: 0,
      confusion: { tp: 5, fp: 1, fn: 0, tn: 4 },
      picked: { answers: 1, agreed: 0 },
      disagreements: [{ id: 'c0', note: NOTE }, { id: 'other' }],
    });
    expect(demo.read('downloads/labels.jsonl') + demo.read('evals/calibration.json')).not.toMatch(/zebra|secret/);
    await demo.cli('run');
    expect(demo.read('.agent-evals/latest/report.md')).toContain(
      'The judge `rubric` agreed with 90% of 10 labelled answers (kappa 0.80',
    );
  },
);
