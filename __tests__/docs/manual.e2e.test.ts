import { chatModel } from '../support/model-agent.js';
import { graderTypes } from '../../src/graders/types.js';
import { describeExpectation } from '../../src/report/expectation.js';
import { suiteSchema } from '../../src/schema/suite.js';
import { groupBounds, thresholdsSchema } from '../../src/schema/thresholds.js';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { filesIn, pages, readRepository, sections } from '../support/docs.js';
import { git, project, repository, testOnPosix } from '../support/project.js';

/** Plays the agent's model, the judge, the simulated user and its review, for the guides that need one. */
function standIn({ response_format: format }) {
  const asked = Object.keys(format?.json_schema.schema.properties ?? {});
  const answers = { reason: 'Fine.', score: 1, faithful: true, message: 'It is A100.', done: true };
  return {
    text: format ? JSON.stringify(Object.fromEntries(asked.map((key) => [key, answers[key]]))) : 'Only within 30 days.',
  };
}

// An `sh` block is run beside the files of its section.
testOnPosix.each(sections.filter(({ blocks }) => blocks.some(({ language }) => language === 'sh')))(
  'the commands in $title work',
  async ({ blocks }) => {
    const demo = project(filesIn({ blocks }));
    demo.commit();
    const { env } = await chatModel(standIn);
    for (const line of blocks
      .filter(({ language }) => language === 'sh')
      .flatMap(({ code }) => code.trim().split('\n'))) {
      const [name, ...args] = line.replace(/^npx | *#.*/g, '').split(' ');
      if (name === 'git') git(demo.root, ...args);
      else {
        const { code, stdout, stderr } = await demo.cli(args, env);
        // A run whose cases fail with no baseline exits 0 too.
        const said = /^⚠️|^$/.test(stdout) && !line.includes('--shard') ? stdout + stderr : '';
        expect([line, code, said]).toEqual([line, line.includes('# exits 1') ? 1 : 0, '']);
      }
    }
  },
);

test('the thresholds that the manual calls the defaults are the defaults, and its judge settings load', () => {
  const block = (title) => parse(sections.find((section) => section.title === title).blocks[0].code);
  const inForce = (written) => {
    const { categories, ...rest } = thresholdsSchema.parse(written);
    return { ...rest, category: groupBounds(categories, 'any') };
  };
  expect(inForce(block('docs/gate.md: Thresholds'))).toEqual(inForce({}));
  expect(suiteSchema.safeParse({ agent: { command: 'x' }, ...block('docs/judges.md: Choose the model') }).success).toBe(
    true,
  );
});

test('every grader is in the manual', () => {
  expect(Object.keys(graderTypes).filter((type) => !readRepository('docs/graders.md').includes(`\`${type}\``))).toEqual(
    [],
  );
});

test.each(pages)('every link in %s leads somewhere', (page) => {
  const broken = [...readRepository(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(repository, target))) return true;
    return anchor && !readRepository(target).toLowerCase().replaceAll(' ', '-').includes(`#-${anchor}\n`);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every grader has words for what it expects', () => {
  expect(Object.keys(graderTypes).filter((type) => describeExpectation({ type, options: {} }).endsWith(' {}'))).toEqual(
    [],
  );
});

test('every message on the troubleshooting page is one that the source has', () => {
  const source = readdirSync(join(repository, 'src'), { recursive: true })
    .flatMap((name) => (name.endsWith('.ts') ? readRepository(`src/${name}`) : []))
    .join();
  const keys = [...readRepository('docs/troubleshooting.md').matchAll(/^\| `(.+?)`/gm)].map(([, key]) => key);
  expect([keys.length > 25, keys.filter((key) => !source.includes(key))]).toEqual([true, []]);
});
