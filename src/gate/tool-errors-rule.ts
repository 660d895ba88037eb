import { distinct } from '../io/json.js';
import { clip, count, listed } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';
import { toolUses } from '../schema/trial.js';
import { type CaseHistory, failuresIn, type Paired, plannedOutcomes, trialsRun } from './case-history.js';
import { aboutCase } from './wording.js';

// An agent can apologise for a broken tool and still pass its graders. broken-case-rule.ts confirms what is found here.

const ERROR_CHARACTERS = 300;

/** A trial fails if every call of the tool erred, and is no evidence if the tool was not called. */
export type ToolSeries = Paired & { tool: string };

/** One series for each tool that the case's `calls` name, and that never erred in the baseline. */
export const soundTools = (history: CaseHistory): ToolSeries[] =>
  Object.entries(history.entry?.toolErrors ?? {})
    .filter(([, { erred }]) => !erred)
    .map(([tool, { called }]) => ({
      history,
      tool,
      baselinePasses: called,
      baselineTrials: called,
      outcomes: [...history.trials].map((trial) => {
        const use = trial && toolUses(trial).find(({ name }) => name === tool);
        return use ? use.errors < use.calls : null;
      }),
    }));

/** How many tools erred in only some of the baseline's trials. Others like them may have had a lucky baseline. */
export const countFlakyTools = ({ entry }: CaseHistory): number =>
  Object.values(entry?.toolErrors ?? {}).filter(({ called, erred }) => erred && erred.length < called).length;

export function describeToolErrors({ history, tool, baselineTrials }: ToolSeries, outcomes: boolean[]): string {
  const quote = trialsRun(history)
    .flatMap(toolUses)
    .find(({ name, error }) => name === tool && error)?.error;
  const said = quote ? ` (${JSON.stringify(clip(quote, ERROR_CHARACTERS))})` : '';
  return `${history.item.id} got an error from every call of \`${tool}\` in ${failuresIn(outcomes)} of ${count(outcomes.length, 'trial')}${said}; the baseline had none in ${baselineTrials}`;
}

/** In the other modes, one broken case never fails the run. */
export const confirmsToolErrors = ({ mode, toolErrors }: Thresholds): boolean =>
  mode === 'evidence' && toolErrors === 'fail';

/** Where a tool's errors cannot fail the run, no trials are spent on confirming them. */
export const toolErrorWarnings = (histories: CaseHistory[]): Finding[] =>
  histories
    .filter(({ gated }) => gated)
    .flatMap(soundTools)
    .flatMap((series): Finding[] => {
      const outcomes = plannedOutcomes(series);
      if (!outcomes.length || outcomes.includes(true)) return [];
      const message = `${describeToolErrors(series, outcomes)}.`;
      return [{ rule: 'case', level: 'warn', ...aboutCase(series.history), message }];
    });

/** The baseline could see these tools' errors and this run cannot, so the rule has stopped guarding them. */
export function unmarkedToolWarnings(histories: CaseHistory[]): Finding[] {
  const isUnmarked = ({ history, tool }: ToolSeries) =>
    trialsRun(history).some(({ grades }) =>
      grades.some(({ tools = [] }) => tools.some(({ name, unmarked }) => name === tool && unmarked)),
    );
  const unseen = histories
    .filter(({ gated }) => gated)
    .flatMap(soundTools)
    .filter((series) => series.outcomes.every((outcome) => outcome === null) && isUnmarked(series));
  if (!unseen.length) return [];
  const ids = distinct(unseen.map(({ history }) => history.item.id));
  const message = `The baseline could see errors from ${listed(distinct(unseen.map(({ tool }) => `\`${tool}\``)))}, and this run's message format has no mark for them, so a broken tool would go unnoticed in ${count(ids.length, 'case')} (${listed(ids)}). Return \`toolCalls\` with each call's \`result\` or \`error\`.`;
  return [{ rule: 'weakened', level: 'warn', subject: 'tools', message }];
}
