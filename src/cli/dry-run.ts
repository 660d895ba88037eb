import { count, number } from '../io/text.js';
import { baselineInCheckout } from '../pipeline/plan/applied-baseline.js';
import { chooseMode } from '../pipeline/plan/mode.js';
import { type Flags, readOptions } from '../pipeline/plan/options.js';
import { openProject } from '../pipeline/plan/project.js';
import { selectTrials } from '../pipeline/plan/select-trials.js';
import { spentText } from '../report/facts.js';
import { columns, paragraphs } from '../report/text/terminal.js';
import { entriesById } from '../schema/baseline.js';
import { totalSpend } from '../schema/trial.js';
import type { CommandOutput } from './print.js';

export function dryRun(flags: Flags): CommandOutput {
  const options = readOptions(flags);
  const project = openProject(options.files);
  const { suite, thresholds } = project;
  const mode = chooseMode(options);
  const applied = baselineInCheckout(project, mode);
  const { cases: planned, notes, caps } = selectTrials(project, options, mode, applied);
  const entries = entriesById(applied.baseline);
  const cases = planned.map(({ id, category, planned: trials }) => {
    const entry = entries.get(id);
    const each = totalSpend([{ tokens: entry?.tokens?.[0] ?? null, cost: entry?.cost?.[0] ?? null }, entry?.overhead]);
    return {
      id,
      category,
      trials,
      tokens: each.tokens && Math.round(each.tokens * trials),
      cost: each.cost && each.cost * trials,
    };
  });
  const trials = cases.reduce((total, item) => total + item.trials, 0);
  const predicted = totalSpend(cases);
  const unknown = cases.filter(({ tokens }) => tokens === null).length;
  const over = (['tokens', 'cost'] as const).filter((kind) => (predicted[kind] ?? 0) > (caps[kind] ?? Infinity));
  const confirms = mode.compares && thresholds.mode !== 'literal' && !suite.recorded;
  return {
    json: { dryRun: true, trials, ...predicted, unpredicted: unknown, overBudget: over, notes, cases },
    text: () =>
      paragraphs([
        columns([
          ['Case', 'Category', 'Trials', 'Tokens'],
          ...cases.map((item) => [
            item.id,
            item.category,
            number(item.trials),
            item.tokens === null ? '?' : number(item.tokens),
          ]),
        ]),
        [
          `${count(cases.length, 'case')} and ${count(trials, 'planned trial')} would run${confirms ? ', plus trials to confirm critical cases and whatever looks worse' : ''}.`,
          unknown === cases.length
            ? 'No baseline has their usage, so nothing is predicted.'
            : `The baseline predicts ${spentText(predicted)}${unknown ? `, leaving out ${count(unknown, 'case')} that it has no usage for` : ''}.`,
          ...over.map((kind) => `That is over the budget for ${kind}.`),
          ...notes,
        ].join('\n'),
      ]),
  };
}
