import type { JobOptions } from '../job/options.js';
import { planJob } from '../job/plan.js';
import { entriesOf } from '../records/baseline.js';
import { count, number } from '../records/text.js';
import { totalSpend } from '../records/trial.js';
import { spentText } from '../report/facts.js';
import { columns, paragraphs } from '../report/terminal.js';
import type { Said } from './shell.js';

export async function dryRun(options: JobOptions): Promise<Said> {
  const { cases: planned, comparison, notes, caps, suite, thresholds } = await planJob(options);
  const entries = entriesOf(comparison.baseline);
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
  const confirms = options.command === 'run' && thresholds.mode !== 'literal' && !suite.recorded && !options.shard;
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
