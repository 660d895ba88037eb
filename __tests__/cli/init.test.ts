import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { skillFile, SKILL_FILE } from '../../src/cli/init-skill.js';
import { program } from '../../src/cli/program.js';
import { findingSchema, resultsSchema } from '../../src/schema/results.js';
import { echo, project, suite } from '../support/project.js';

test('the starter is armed by one push, and that is promised only where `init` wrote the thresholds', async () => {
  const fresh = project();
  const own = project({ 'evals/thresholds.yml': 'tolerance: 1%' });
  const promises = async (demo) => (await demo.cli('init')).stdout.includes('one push to the default branch');
  expect({ fresh: await promises(fresh), own: await promises(own) }).toEqual({ fresh: true, own: false });
  expect(parse(fresh.read('evals/thresholds.yml')).provisional).toBe(true);
});

test('a first green run uses no word that a newcomer has not met, and its report files keep every row', async () => {
  const demo = project();
  await demo.cli('init');
  const { code, stdout } = await demo.cli('run');
  const jargon = /bank|subset|audit|frozen|evidence|provisional|guarded|floor|revision|dataset|harness|trial/gi;
  expect({ code, jargon: stdout.match(jargon) }).toEqual({ code: 0, jargon: null });
  expect(stdout).toContain('There is no baseline yet');
  expect(demo.read('.agent-evals/latest/report.md')).toMatch(/Dataset.*Audit.*Banks.*Trials.*Gate.*Revisions/s);
});

describe('the skill', () => {
  test('is all that `--skill` writes beside a suite, and is never overwritten', async () => {
    const demo = suite(echo);
    expect(await demo.cliJson('init --skill')).toEqual({ code: 0, written: [SKILL_FILE], kept: [] });
    demo.write({ [SKILL_FILE]: 'Our own.' });
    expect(await demo.cliJson('init --skill')).toEqual({ code: 0, written: [], kept: [SKILL_FILE] });
    expect(demo.read(SKILL_FILE)).toBe('Our own.');
  });

  test('comes with the starter where there is no suite', async () => {
    const demo = project();
    expect((await demo.cliJson('init qa --skill')).written).toEqual(
      expect.arrayContaining(['qa/evals.yml', SKILL_FILE]),
    );
    expect(demo.read(SKILL_FILE)).toBe(skillFile('qa'));
  });

  test('has front matter with its folder’s name and a description', () => {
    expect(parse(/^---\n(.*?)\n---\n/s.exec(skillFile('evals'))[1])).toEqual({
      name: 'agent-evals',
      description: expect.stringMatching(/^[^<>]{50,1024}$/),
    });
  });

  test('names only commands, flags and results that exist, and names the suite wherever a command takes one', () => {
    const text = skillFile('qa');
    const { commands } = program(new AbortController().signal);
    const find = (name) => commands.find((command) => command.name() === name);
    const lacks = (name, flag) => !find(name).options.some(({ long }) => long === flag);
    const lines = [...text.matchAll(/`npx agent-evals ([^`]+)`/g)].map(([, line]) => line.split(' '));
    const wrong = lines.filter(
      ([name, ...words]) =>
        !find(name) ||
        words.some((word) => word.startsWith('--') && lacks(name, word)) ||
        (find(name).registeredArguments[0].name() === 'suite') !== (words[0] === 'qa'),
    );
    const unknownFlags = [...text.matchAll(/`(--[\w-]+)/g)].filter(([, flag]) => lacks('run', flag));
    expect({ commands: new Set(lines.map(([name]) => name)), wrong, unknownFlags }).toEqual({
      commands: new Set(['run', 'check', 'show', 'baseline']),
      wrong: [],
      unknownFlags: [],
    });
    expect(findingSchema.shape.rule.options).toContain('untested');
    expect(Object.keys(resultsSchema.shape.tools.unwrap().valueType.shape)).toEqual(['called', 'checked']);
  });

  test('has example cases that tell a careful agent from one that refunds everything', async () => {
    const cases = parse(/```yaml\n(.*?)```/s.exec(skillFile('evals'))[1]);
    const eager = `({ input }) => ({ output: 'refunded within 30 days', toolCalls: [{ name: 'refund_order', args: { order: /A\\d+/.exec(input)[0] } }] })`;
    const results = await suite(eager, { cases }).run();
    expect(results.cases.map(({ id, trials }) => `${id} ${trials[0].status}`)).toEqual([
      'refund-in-time pass',
      'refund-too-late fail',
    ]);
  });
});
