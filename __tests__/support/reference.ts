import { program } from '../../src/cli/program.js';
import { graderTypes } from '../../src/graders/types.js';
import { caseSchema, turnSchema } from '../../src/schema/case.js';
import { comparisonSchema } from '../../src/schema/comparison.js';
import { resultsSchema } from '../../src/schema/results.js';
import { caseFileSchema, suiteSchema } from '../../src/schema/suite.js';
import { thresholdsSchema } from '../../src/schema/thresholds.js';
import { commonOptions } from '../../src/suite/graders.js';
import { parse } from 'yaml';
import * as z from 'zod';
import { readRepository } from './docs.js';

// The loader checks graders and cases one at a time, to give each error its line. An editor needs them in one schema.
const grader = z
  .union(
    Object.entries(graderTypes).map(([type, { options }]) => {
      const { shape } = options;
      const loosened = {
        ...(shape.value && { value: z.unknown().optional() }),
        ...(shape.schema && { schema: z.union([z.string(), shape.schema]) }),
      };
      return z.strictObject({ ...commonOptions, ...shape, ...loosened, type: z.literal(type) });
    }),
  )
  .meta({ id: 'grader' });
const oneCase = caseSchema
  .extend({
    graders: z.array(grader).optional(),
    turns: z.array(z.union([z.string(), turnSchema.extend({ graders: z.array(grader).optional() })])).optional(),
  })
  .meta({ id: 'case' });
const routing = z.strictObject({
  skill: z.string(),
  category: z.string().optional(),
  positives: z.array(z.string()).optional(),
  negatives: z.array(z.string()).optional(),
});
const source = z.union([z.string(), caseFileSchema, oneCase, routing]);

const described = {
  suite: suiteSchema.extend({
    cases: z.union([source, z.array(source)]).optional(),
    graders: z.array(grader).optional(),
  }),
  cases: z.union([z.array(oneCase), oneCase, routing]),
  thresholds: thresholdsSchema,
  results: resultsSchema,
  comparison: comparisonSchema,
};

export const schemas = Object.fromEntries(
  Object.entries(described).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: 'input', target: 'draft-7' })]),
);

const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function commandText(command) {
  const withDefault = ({ description, defaultValue }) =>
    `${description}${defaultValue === undefined ? '' : `; default: \`${defaultValue}\``}`;
  const rows = [
    ...command.registeredArguments.map((each) => [`\`${each.name()}\``, withDefault(each)]),
    ...command.options.map((each) => [`\`${each.flags}\``, withDefault(each)]),
  ];
  return `### ${command.name()}\n\n\`agent-evals ${command.name()} ${command.usage()}\`: ${command.description()}.\n\n${table(['Argument', 'Meaning'], rows)}`;
}

export function referencePage() {
  const { inputs, outputs } = parse(readRepository('action.yml'));
  const rows = (entries) => Object.entries(entries).map(([name, { description }]) => [`\`${name}\``, description]);
  return `${[
    '# Reference',
    'Made from action.yml and the commands’ definitions by `npm run generate`.',
    '## Action',
    table(['Input', 'Meaning'], rows(inputs)),
    table(['Output', 'Meaning'], rows(outputs)),
    '## Command line',
    'Every command takes `--json`, which prints its result as JSON and nothing else, and `--help`. Each exits 2 on bad input.',
    ...program(new AbortController().signal).commands.map(commandText),
  ].join('\n\n')}\n`;
}
