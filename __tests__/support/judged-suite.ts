import { calibrate } from '../../src/cli/calibrate.js';
import { fakeModel, shown } from './fake-model.js';
import { echo, lines, range, suite } from './project.js';

/** Passes every answer, unless its rubric says "strict". Then it passes only those that say "good". */
export const stubbornJudge = (body) => {
  const { rubric, output } = shown(body);
  return { verdict: { reason: 'my reason', score: Number(!rubric.includes('strict') || output.includes('good')) } };
};

/** Labels for the first case's own rubric, of which every other one is a pass. */
export const rubricLabels = (length) =>
  range(length).map((n) => ({ case: 'a', grader: 'rubric', output: `${n % 2 ? 'bad' : 'good'} ${n}`, pass: !(n % 2) }));

/** A suite with one rubric, and twelve labels for it. `calibrate` runs the source, in this process. */
export async function judgedSuite(settings = {}, script = stubbornJudge) {
  const model = await fakeModel(script);
  const cases = [{ id: 'a', input: 'good', rubric: 'Be kind.' }];
  const demo = suite(
    echo,
    { graders: [], judge: model.settings(), cases, retries: 0, ...settings },
    { 'labels.jsonl': lines(rubricLabels(12)) },
  );
  return Object.assign(demo, {
    model,
    edit: (more) => demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), ...more } }),
    async calibrate(flags = {}, files = ['labels.jsonl']) {
      const given = { suite: demo.path('evals'), ...flags };
      const { json, text, exit } = await calibrate(files.map(demo.path), given, new AbortController().signal);
      return { ...json, text: text(), exit };
    },
  });
}
