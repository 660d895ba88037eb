import { errorMessage } from '../../io/errors.js';
import { countModelCalls } from '../../metrics/cache-figures.js';
import { redactor } from '../../run/secrets/redact.js';
import type { Finding, Results, Summary } from '../../schema/results.js';
import { sumSpend, totalSpend, type Trial } from '../../schema/trial.js';
import type { Chooser } from '../collect/collect.js';
import type { RunReport } from '../conclude/conclude-run.js';

/** Further trials, after the verdict. The chooser's outcome amends the report. */
export interface FollowUp<Report> {
  chooser: Chooser<(report: Report) => Report>;
  /** It makes no trial, so the verdict need not be posted ahead of it. */
  instant?: boolean;
  /** The report, with a word on why the follow-up came to nothing. */
  failed: (report: Report, error: unknown) => Report;
}

/** All that a follow-up may add to a run's results. */
export interface Addendum {
  /** The trials that it made, which count in what the run spent and in nothing else. */
  trials?: Trial[];
  warnings?: Omit<Finding, 'level' | 'unproven'>[];
  notes?: string[];
  guarded?: Summary['guarded'];
  fields?: Partial<
    Omit<Results, 'verdict' | 'findings' | 'regressions' | 'improvements' | 'summary' | 'run' | 'cases'>
  >;
}

function addSpend(summary: Summary, trials: Trial[]): Summary {
  if (!trials.length) return summary;
  return { ...summary, ...totalSpend([summary, sumSpend(trials)]), ...countModelCalls([summary, ...trials]) };
}

function amend(report: RunReport, { trials = [], warnings = [], notes = [], guarded, fields }: Addendum): RunReport {
  const { results, project } = report;
  const redact = redactor(project?.suite);
  const added = warnings.map((each): Finding => ({ ...each, level: 'warn', message: redact(each.message) }));
  const seconds = (Date.now() - Date.parse(results.run.startedAt)) / 1000;
  return {
    ...report,
    results: {
      ...results,
      ...fields,
      findings: [...results.findings, ...added],
      summary: { ...addSpend(results.summary, trials), ...(guarded && { guarded }) },
      run: { ...results.run, seconds, notes: [...results.run.notes, ...notes] },
    },
  };
}

/** `title` begins the sentence that tells of a failure. The trials should come from a source of `openFollowUp`. */
export const followUpOnRun = (title: string, choose: Chooser<Addendum>): FollowUp<RunReport> => ({
  async chooser(stopped) {
    const choice = await choose(stopped);
    return 'outcome' in choice ? { outcome: (report) => amend(report, choice.outcome) } : choice;
  },
  failed(report, error) {
    const message = `${title} failed, which leaves the verdict as it was: ${errorMessage(error)}`;
    return amend(report, { warnings: [{ rule: 'errors', subject: 'suite', message }] });
  },
});
