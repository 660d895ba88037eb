import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './project.js';

export const readRepository = (file) => readFileSync(join(repository, file), 'utf8');

export const pages = [
  'README.md',
  ...['docs', 'bench'].flatMap((folder) =>
    readdirSync(join(repository, folder)).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : [])),
  ),
];

/** Every section of the manual, with its fenced blocks. */
export const sections = pages.flatMap((page) =>
  readRepository(page)
    .split(/^## /m)
    .map((text, index) => ({
      title: `${page}: ${index ? text.split('\n')[0] : 'the top'}`,
      blocks: [...text.matchAll(/^```(\w+)\n([^]*?)^```$/gm)].map(([, language, code]) => ({ language, code })),
    })),
);

export const workflowsIn = ({ blocks }) =>
  blocks.flatMap(({ language, code }) => (language === 'yaml' && /^jobs:/m.test(code) ? code : []));

/** A block that starts with "# some/file" or "// some/file" is that file. */
export const filesIn = ({ blocks }) =>
  Object.fromEntries(
    blocks.flatMap(({ code }) =>
      [...code.matchAll(/^(?:#|\/\/) (\S+\.\w+)\n([^]*)/g)].map(([, name, text]) => [name, text]),
    ),
  );
