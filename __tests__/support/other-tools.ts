import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messages, project, repository } from './project.js';

const logs = join(repository, '__tests__/other-tools/logs');

/** A file that the real tool wrote. */
export const logOf = (name) => JSON.parse(readFileSync(join(logs, `${name}.json`), 'utf8'));

export const recordedSuite = (format, log, settings = {}) =>
  project({ 'evals/evals.yml': { agent: { recorded: 'log.json', format }, ...settings }, 'evals/log.json': log });

export function harborSuite(settings = {}) {
  const demo = project({ 'evals/evals.yml': { agent: { recorded: 'job', format: 'atif' }, ...settings } });
  cpSync(join(logs, 'harbor-job'), demo.path('evals/job'), { recursive: true });
  return demo;
}

/** Each case's statuses, by its id. */
export const statusesOf = ({ cases }) =>
  Object.fromEntries(cases.map(({ id, trials }) => [id, trials.map(({ status }) => status).join(' ')]));

export function countsOf({ cases }) {
  const all = cases.flatMap(({ trials }) => trials);
  const count = (wanted) => all.filter(({ status }) => status === wanted).length;
  return { pass: count('pass'), fail: count('fail'), error: count('error') };
}

export const outcomeOf = (results) => ({ verdict: results.verdict, said: messages(results) });

export const brokenIn = ({ cases }) => cases.filter(({ change }) => change === 'broke').map(({ id }) => id);
