import { type Command, Help } from 'commander';

// `--help` lists what a newcomer needs first. A command or flag that is not named here goes under the last heading.

const COMMANDS = {
  'Everyday commands:': ['init', 'run', 'baseline', 'show', 'view'],
  'Improving a suite:': ['check', 'noise', 'regrade', 'calibrate', 'freeze'],
  'Production traces:': ['grade', 'add'],
};
const OTHER_COMMANDS = 'Other commands:';

const OPTIONS = {
  'Everyday options:': ['case', 'category', 'subset', 'trials', 'only-changed', 'blame', 'dry-run', 'cost-budget'],
};
const OTHER_OPTIONS = 'Other options:';
const WITH_MANY_OPTIONS = ['run', 'baseline'];

const ORDER = [...Object.keys(COMMANDS), OTHER_COMMANDS, ...Object.keys(OPTIONS), OTHER_OPTIONS];

const findHeading = (groups: Record<string, string[]>, name: string): string | undefined =>
  Object.entries(groups).find(([, names]) => names.includes(name))?.[0];

/** Commander orders groups by their first member's definition, and not by their importance. */
const groupItems: Help['groupItems'] = (...given) =>
  new Map([...new Help().groupItems(...given)].sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b)));

/** Call it once every command is defined. */
export function groupHelp(root: Command): Command {
  for (const command of root.commands) command.helpGroup(findHeading(COMMANDS, command.name()) ?? OTHER_COMMANDS);
  for (const command of root.commands.filter((each) => WITH_MANY_OPTIONS.includes(each.name()))) {
    for (const option of command.options) option.helpGroup(findHeading(OPTIONS, option.name()) ?? OTHER_OPTIONS);
    command.optionsGroup(OTHER_OPTIONS).helpOption(true);
    command.configureHelp({ ...command.configureHelp(), groupItems });
  }
  root.commandsGroup(OTHER_COMMANDS).helpCommand(true);
  return root.configureHelp({ ...root.configureHelp(), groupItems });
}
