import { resolve } from 'node:path';
import { calibrate as measure } from '../calibration/calibrate.js';
import { count, number, percent } from '../io/text.js';
import { openSuite } from '../pipeline/plan/open-suite.js';
import { oneLine } from '../report/escape.js';
import { columns, paragraphs } from '../report/text/terminal.js';
import type { CommandOutput } from './print.js';

const MAX_DISAGREEMENTS_SHOWN = 20;

export async function calibrate(
  file: string,
  flags: { suite: string; grader?: string },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const result = await measure(openSuite(flags.suite), resolve(file), flags.grader, signal);
  const { graders, rows, confusion, agreement, kappa, interval, disagreements, errors } = result;
  const { tp, fp, fn, tn } = confusion;
  const verdict = (pass: boolean) => (pass ? 'pass' : 'fail');
  return {
    json: result,
    exit: errors.length ? 2 : 0,
    text: () =>
      paragraphs([
        oneLine(`${graders.join(' and ')} against ${count(rows, 'labelled row')}`),
        columns([
          ['', 'Judge: pass', 'Judge: fail'],
          ['Label: pass', number(tp), number(fn)],
          ['Label: fail', number(fp), number(tn)],
        ]),
        [
          agreement !== null && `They agree on ${percent(agreement)}.`,
          kappa === null
            ? 'Cohen’s kappa needs rows of both kinds.'
            : `Cohen’s kappa is ${kappa.toFixed(2)} (95% interval ${interval?.map((end) => end.toFixed(2)).join(' to ') ?? ''}).`,
          fp + tn > 0 && `The judge caught ${tn} of the ${count(fp + tn, 'bad answer')}.`,
        ]
          .filter(Boolean)
          .join(' '),
        ...disagreements
          .slice(0, MAX_DISAGREEMENTS_SHOWN)
          .map(
            ({ line, label, judge, output, reason }) =>
              `${file}:${line ?? 1}: labelled ${verdict(label)}, judged ${verdict(judge)}\n  ${oneLine(output)}\n  ${oneLine(reason)}`,
          ),
        disagreements.length > MAX_DISAGREEMENTS_SHOWN &&
          `… and ${number(disagreements.length - MAX_DISAGREEMENTS_SHOWN)} more; --json lists them all.`,
        errors[0] &&
          oneLine(
            `${count(errors.length, 'row')} got no verdict, and are left out above. The first, on line ${errors[0].line ?? 1}: ${errors[0].reason}`,
          ),
      ]),
  };
}
