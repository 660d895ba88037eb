import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const calling = ['records', 'formats', 'process', 'models'];
const running = [...calling, 'suite', 'agents', 'graders', 'gate'];

/** The folders of src/ that each may import. docs/architecture.md says why. */
const arrows = {
  records: [],
  suite: ['records'],
  formats: ['records'],
  process: ['records'],
  worker: ['records', 'formats'],
  models: ['records', 'formats', 'process'],
  agents: calling,
  graders: calling,
  gate: ['records'],
  report: ['records'],
  github: ['records'],
  run: running,
  dataset: [...running, 'run'],
  job: [...running, 'run', 'dataset', 'report'],
  cli: [...running, 'run', 'dataset', 'report', 'job'],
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
              .concat('action')
              .filter((other) => other !== folder && !allowed.includes(other))
              .join('|')})/`,
            message: `${folder}/ may import: ${allowed.join(', ') || 'no other folder'}.`,
          },
          ...(folder === 'github'
            ? []
            : [{ regex: '^@actions/', message: 'Only github/ and action/ talk to GitHub.' }]),
          ...(['gate', 'report'].includes(folder)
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
    files: ['src/**/*.ts'],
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
