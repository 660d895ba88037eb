import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { graderTypes } from '../../src/graders/types.js';
import { suiteSchema } from '../../src/schema/suite.js';
import { groupBounds, thresholdsSchema } from '../../src/schema/thresholds.js';
import { filesIn, pages, readRepository, sections } from '../support/docs.js';
import { git, project, repository, testOnPosix } from '../support/project.js';

// An `sh` block is run beside the files of its section.
testOnPosix.each(sections.filter(({ blocks }) => blocks.some(({ language }) => language === 'sh')))(
  'the commands in $title work',
  async ({ blocks }) => {
    const demo = project(filesIn({ blocks }));
    demo.commit();
    for (const line of blocks
      .filter(({ language }) => language === 'sh')
      .flatMap(({ code }) => code.trim().split('\n'))) {
      const [name, ...args] = line.replace(/^npx | *#.*/g, '').split(' ');
      if (name === 'git') git(demo.root, ...args);
      else expect({ line, ...(await demo.cli(args)) }).toMatchObject({ code: line.includes('# exits 1') ? 1 : 0 });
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
  expect(suiteSchema.safeParse({ agent: { command: 'x' }, ...block('docs/graders.md: Judges') }).success).toBe(true);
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
