import { expect, test } from 'vitest';
import { program } from '../../src/cli/program.js';

const root = program(new AbortController().signal);

/** Each heading of a command's help, with the first word of each entry under it. */
const listGroups = (command) =>
  [...command.helpInformation().matchAll(/^(\w[\w ]+):\n((?: .*\n)+)/gm)].map(([, heading, entries]) => ({
    heading,
    names: [...entries.matchAll(/^ {2}([\w-]+)/gm)].map(([, name]) => name),
  }));

test('the everyday commands come first, and every command is listed once', () => {
  const groups = listGroups(root).filter(({ heading }) => heading !== 'Options');
  expect(groups[0]).toEqual({ heading: 'Everyday commands', names: ['init', 'run', 'baseline', 'show', 'view'] });
  expect(groups.flatMap(({ names }) => names).sort()).toEqual(
    [...root.commands.map((command) => command.name()), 'help'].sort(),
  );
});

test.each(['run', 'baseline'])('the everyday flags of `%s` come first, and none is lost', (name) => {
  const command = root.commands.find((each) => each.name() === name);
  const [, everyday, other] = listGroups(command);
  expect(everyday).toEqual({ heading: 'Everyday options', names: expect.arrayContaining(['--case', '--dry-run']) });
  expect([...everyday.names, ...other.names].sort()).toEqual([...command.options.map(({ long }) => long), '-h'].sort());
});
