import { lines, project } from './project.js';

/** Runs graders, through the loader and the run, on one recorded reply. */
export const graded = (graders, reply, more = {}, { judge = undefined, files = {} } = {}) =>
  project({
    'evals/evals.yml': {
      agent: { recorded: 'replies.jsonl' },
      judge,
      cases: [{ id: 'a', input: 'question', graders: [graders].flat(), ...more }],
    },
    'evals/replies.jsonl': lines([{ id: 'a', ...(typeof reply === 'string' ? { output: reply } : reply) }]),
    ...files,
  }).run();
