import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const base = ['io', 'schema'];
const calling = [...base, 'formats', 'process', 'models'];
const running = [
  ...calling,
  'stats',
  'baseline',
  'suite',
  'agents',
  'graders',
  'gate',
  'calls',
  'gateway',
  'cache',
  'changes',
  'run',
];
const commands = [...running, 'metrics', 'dataset', 'traces', 'calibration', 'report', 'pipeline'];

/** The folders of src/ that each may import. docs/architecture.md says what each is for. */
const arrows = {
  io: [],
  schema: ['io'],
  stats: ['io'],
  formats: base,
  process: [...base, 'formats', 'worker'],
  worker: ['io', 'formats'],
  models: [...base, 'formats', 'process'],
  agents: calling,
  graders: calling,
  calls: [...base, 'formats'],
  gateway: [...calling, 'calls', 'cache', 'changes'],
  cache: [...base, 'formats', 'calls', 'changes'],
  changes: [...base, 'formats', 'calls'],
  baseline: [...base, 'stats', 'process'],
  suite: [...base, 'formats', 'baseline'],
  gate: [...base, 'stats', 'baseline'],
  provisional: [...base, 'stats', 'baseline', 'gate'],
  metrics: [...base, 'stats', 'baseline', 'gate'],
  compare: [...base, 'stats'],
  blame: [...base, 'changes'],
  report: [...base, 'formats'],
  github: base,
  run: running,
  dataset: running,
  traces: running,
  calibration: [...running, 'traces'],
  pipeline: [...running, 'provisional', 'metrics', 'compare', 'blame', 'dataset', 'calibration', 'report'],
  cli: commands,
  action: [...base, 'provisional', 'process', 'cache', 'run', 'report', 'pipeline', 'github'],
};

const layers = Object.entries(arrows).map(([folder, allowed]) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${Object.keys(arrows)

              .filter((other) => other !== folder && !allowed.includes(other))
              .join('|')})/`,
            message: `${folder}/ may import: ${allowed.join(', ') || 'no other folder'}.`,
          },
          ...(['github', 'action'].includes(folder)
            ? []
            : [{ regex: '^@actions/', message: 'Only github/ and action/ talk to GitHub.' }]),
          ...(['stats', 'gate', 'provisional', 'metrics', 'compare', 'blame', 'report', 'changes'].includes(folder)
            ? [{ regex: '^node:(fs|child_process|net|http)', message: `${folder}/ is pure.` }]
            : []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist/', '**/.venv/', '__tests__/faults/suites/', '.agent-evals/'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowBoolean: true, allowNullish: false, allowAny: false },
      ],
    },
  },
  layers,
);
