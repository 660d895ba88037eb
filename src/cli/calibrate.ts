import { resolve } from 'node:path';
import { type Calibration, calibrate as measure } from '../calibration/calibrate.js';
import type { Progress } from '../calibration/progress.js';
import { ConfigError } from '../io/errors.js';
import { clip, count, listed, number, percent } from '../io/text.js';
import { openSuite } from '../pipeline/plan/open-suite.js';
import { calibrationFileOf } from '../pipeline/plan/project.js';
import { oneLine } from '../report/escape.js';
import { describeMistakes } from '../report/judge-notes.js';
import { columns, paragraphs } from '../report/text/terminal.js';
import { countAnswers, nameJudges } from '../schema/calibration.js';
import { over } from '../stats/statistics.js';
import type { CommandOutput } from './print.js';

const MAX_ITEMS_SHOWN = 20;
const NOTE_CHARACTERS = 300;

export interface CalibrateFlags {
  suite: string;
  grader?: string;
  minKappa?: string;
  save?: boolean;
}

const verdict = (pass: boolean): string => (pass ? 'pass' : 'fail');

const block = (title: string, ...lines: (string | undefined)[]): string =>
  [title, ...lines.filter((line) => line !== undefined)].map(oneLine).join('\n  ');

const someOf = (items: string[]): (string | false)[] => [
  ...items.slice(0, MAX_ITEMS_SHOWN),
  items.length > MAX_ITEMS_SHOWN && `… and ${number(items.length - MAX_ITEMS_SHOWN)} more; --json lists them all.`,
];

function describeProgress({ date, kappa, shared, fixed, broken, direction, clear }: Progress): string {
  const then = `the calibration saved on ${date}${kappa === null ? '' : ` (kappa ${kappa.toFixed(2)})`}`;
  if (direction === 'unknown') return `It cannot be compared with ${then}, which used other labels.`;
  const lead = { better: 'Better than', worse: 'Worse than', same: 'The same as' }[direction];
  const doubt = direction === 'same' || clear ? '' : ' That is few enough to be chance.';
  return `${lead} ${then}: of the same ${count(shared, 'answer')}, it now gets ${number(fixed)} right that it got wrong, and ${number(broken)} wrong that it got right.${doubt}`;
}

function describeJudge(judge: Calibration['judges'][number]): string {
  const { graders, confusion, agreement, kappa, interval, since } = judge;
  const { tp, fp, fn, tn } = confusion;
  const kappaText =
    kappa === null
      ? 'Cohen’s kappa needs rows of both kinds.'
      : `Cohen’s kappa is ${kappa.toFixed(2)} (95% interval ${interval?.map((end) => end.toFixed(2)).join(' to ') ?? ''}).`;
  return paragraphs([
    oneLine(`${graders.join(' and ')} against ${count(countAnswers(confusion), 'labelled answer')}`),
    columns([
      ['', 'Judge: pass', 'Judge: fail'],
      ['Label: pass', number(tp), number(fn)],
      ['Label: fail', number(fp), number(tn)],
    ]),
    `They agree on ${percent(agreement ?? 0)}. ${kappaText}\n${describeMistakes(judge)}`,
    since && describeProgress(since),
  ]);
}

const listDisagreements = ({ disagreements }: Calibration): string[] =>
  disagreements.map(({ file, line, graders, label, judge, sampled, output, reason, note }) =>
    block(
      `${file}:${line}: labelled ${verdict(label)}, judged ${verdict(judge)} by ${graders.join(' and ')}${sampled ? '' : ' (outside the sample)'}`,
      output,
      `The judge: ${reason}`,
      note && `The note: ${clip(note, NOTE_CHARACTERS)}`,
    ),
  );

const describePeople = ({ people: { shared, conflicts } }: Calibration): (string | false)[] => [
  shared > 0 &&
    `People agree with each other on ${number(shared - conflicts.length)} of the ${count(shared, 'answer')} that more than one labelled.`,
  ...someOf(
    conflicts.map(({ id, graders, output, tied, labels }) =>
      block(
        `People disagree on ${id}, for ${graders.join(' and ')}. ${tied ? 'It is a tie, and is left out.' : 'The majority counts.'}`,
        output,
        ...labels.map(
          ({ file, line, pass, note }) =>
            `${file}:${line}: ${verdict(pass)}${note ? `: ${clip(note, NOTE_CHARACTERS)}` : ''}`,
        ),
      ),
    ),
  ),
];

const describeLeftOut = ({ picked, revised, unmeasured, errors, warnings }: Calibration): (string | false)[] => [
  picked.answers > 0 &&
    `The figures leave out ${count(picked.answers, 'answer')} labelled outside the sample. The judge agrees on ${number(picked.agreed)} of those.`,
  revised > 0 && `The figures include ${count(revised, 'label')} changed after the judge’s verdict was shown.`,
  unmeasured.length > 0 && oneLine(`Not measured, for want of labels that count: ${listed(unmeasured)}.`),
  someOf(warnings.map(oneLine)).filter(Boolean).join('\n'),
  errors[0] !== undefined &&
    oneLine(
      `${count(errors.length, 'row')} got no verdict, and are left out above. The first, at ${errors[0].file}:${errors[0].line}: ${errors[0].reason}`,
    ),
];

function readMinKappa(written: string | undefined): number | undefined {
  if (written === undefined) return undefined;
  if (written.trim() && Math.abs(Number(written)) <= 1) return Number(written);
  throw new ConfigError(`--min-kappa: "${clip(written, 40)}" is not a number from -1 to 1. Write it like 0.6.`);
}

/** A kappa that is not known has not reached the minimum. */
function checkKappa({ judges }: Calibration, least: number | undefined): { exit: number; text?: string } {
  if (least === undefined) return { exit: 0 };
  const under = judges.filter(({ kappa }) => kappa !== null && over(least, kappa));
  if (under.length) return { exit: 1, text: `Kappa is under ${least} for ${listed(under.map(nameJudges))}.` };
  if (judges.length && judges.every(({ kappa }) => kappa !== null)) return { exit: 0 };
  return { exit: 2, text: '--min-kappa could not be checked. Label a sample that has both passes and failures.' };
}

export async function calibrate(files: string[], flags: CalibrateFlags, signal: AbortSignal): Promise<CommandOutput> {
  const least = readMinKappa(flags.minKappa);
  const suite = openSuite(flags.suite);
  const paths = files.map((file) => resolve(file));
  const result = await measure({ suite, calibrationFile: calibrationFileOf(suite.folder) }, paths, flags, signal);
  const { judges, errors, saved } = result;
  const checked = checkKappa(result, least);
  const unsaved = flags.save && !saved;
  return {
    json: result,
    exit: errors.length || unsaved ? 2 : checked.exit,
    text: () =>
      paragraphs([
        ...judges.map(describeJudge),
        ...someOf(listDisagreements(result)),
        ...describePeople(result),
        ...describeLeftOut(result),
        checked.text && oneLine(checked.text),
        saved && `Saved ${saved}. Commit it, and later reports will show these figures.`,
        unsaved && `Nothing was saved, as ${errors.length ? 'some rows got no verdict' : 'no label counts'}.`,
      ]),
  };
}
