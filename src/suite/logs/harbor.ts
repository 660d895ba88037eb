import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import * as z from 'zod';
import { isTrajectory, readTrajectory } from '../../formats/atif.js';
import { CallError, ConfigError } from '../../io/errors.js';
import { distinct, type JsonObject, shortHash } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { readJson } from '../../io/read-json.js';
import { number } from '../../io/text.js';
import { validate } from '../../io/validate.js';
import { label } from '../../schema/case.js';
import { readRows } from '../documents.js';
import { cutShort, gradeScores, type LogFormat, placeOfLog, type RecordedTrial, theirError } from './log.js';

const RESULT = 'result.json';

const jobSchema = z.object({
  finished_at: z.string().nullish(),
  n_total_trials: z.int(),
  stats: z.object({ n_cancelled_trials: z.int().nullish() }),
});

const exception = z.object({ exception_type: z.string(), exception_message: z.string() }).nullish();

const trialSchema = z.object({
  task_name: label,
  agent_info: z.object({ name: z.string(), model_info: z.object({ name: z.string() }).nullish() }),
  verifier_result: z.object({ rewards: z.record(z.string(), z.number().nullable()).nullish() }).nullish(),
  reward_valid: z.boolean().nullish(),
  exception_info: exception,
  step_results: z.array(z.object({ step_name: z.string(), exception_info: exception })).nullish(),
});
type Trial = z.infer<typeof trialSchema>;

/** Not every agent writes a trajectory. A task of several steps has one for each, and those are not joined. */
function readWork(folder: string): JsonObject | CallError {
  const file = join(folder, 'agent', 'trajectory.json');
  return existsSync(file) ? readTrajectory(readJson(file)).reply : {};
}

/** A trial with an exception never passes. It fails where Harbor holds the agent to blame, as for running out of time. */
function replyIn(trial: Trial, folder: string): JsonObject | CallError {
  const rewards = Object.entries(trial.verifier_result?.rewards ?? {});
  const criteria = gradeScores(rewards.map(([name, written]) => ({ name, written, value: written ?? NaN })));
  const hasFailed = rewards.some(([, reward]) => reward !== 1);
  const [thrown] = [trial, ...(trial.step_results ?? [])].flatMap((each) => each.exception_info ?? []);
  if (thrown && !(trial.reward_valid && hasFailed))
    return theirError('Harbor', `${thrown.exception_type}: ${thrown.exception_message}`);
  if (criteria instanceof CallError) return criteria;
  const work = readWork(folder);
  if (work instanceof CallError) return hasFailed ? { criteria } : work;
  if (rewards.length) return { ...work, criteria };
  return 'messages' in work ? work : new CallError('unusable', 'the trial has neither a reward nor a trajectory.');
}

function readJob(folder: string): RecordedTrial[] {
  if (!existsSync(join(folder, RESULT)))
    throw new ConfigError(`there is no ${RESULT} here. Name the folder of one Harbor job, such as jobs/NAME.`, {
      file: folder,
    });
  const { finished_at: finished, n_total_trials: total, stats } = validate(jobSchema, readJson(join(folder, RESULT)));
  const files = globSync(`*/${RESULT}`, { cwd: folder }).sort();
  const missing = [
    (files.length < total || !files.length) && `it has ${number(files.length)} of its ${number(total)} trials`,
    !finished && 'it has no `finished_at`',
    Boolean(stats.n_cancelled_trials) && 'some of its trials were cancelled',
  ].find(Boolean);
  if (missing) throw cutShort(missing, 'Finish it with `harbor job resume`.', folder);
  const trials = files.map((name) => {
    const file = join(folder, name);
    const trial = validate(trialSchema, readJson(file));
    const agent = [trial.agent_info.name, trial.agent_info.model_info?.name].filter(Boolean).join(' / ');
    return { file, trial, agent };
  });
  const severalAgents = distinct(trials.map(({ agent }) => agent)).length > 1;
  return trials.map(({ file, trial, agent }) => ({
    id: severalAgents ? `${trial.task_name} / ${agent}` : trial.task_name,
    category: severalAgents ? agent : undefined,
    reply: replyIn(trial, dirname(file)),
    at: placeOfLog(file),
  }));
}

/** A trajectory does not name its task, so those that were asked the same are trials of one case. */
function readTrajectories(file: string): RecordedTrial[] {
  return readRows(file, { columns: [], mostBytes: limits.dataFileBytes }).map((row) => {
    if (!isTrajectory(row.value))
      throw new ConfigError(
        `this is not an ATIF trajectory, whose \`schema_version\` starts with "ATIF-".${basename(file) === RESULT ? ' For a Harbor job, name its folder.' : ''}`,
        row.at(),
      );
    const { input, reply } = readTrajectory(row);
    if (!input) throw new ConfigError('the trajectory has no message from the user to tell its case by.', row.at());
    return { id: shortHash(input), input, reply, at: row.at };
  });
}

export const atif: LogFormat = {
  description: 'an ATIF trajectory',
  recognises: isTrajectory,
  read: (path) => (statSync(path).isDirectory() ? readJob(path) : readTrajectories(path)),
};
