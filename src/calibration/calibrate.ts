import { ConfigError, shownPath, shownPlace } from '../io/errors.js';
import { canonical, distinct, groupBy } from '../io/json.js';
import { clip } from '../io/text.js';
import { type Redact, redactor } from '../run/secrets/redact.js';
import { type Agreement, nameJudges, type SavedJudge } from '../schema/calibration.js';
import type { Suite } from '../schema/suite.js';
import type { LoadedSuite } from '../suite/load.js';
import { countConfusion, measureAgreement } from './agreement.js';
import { askJudges, type JudgedAnswer } from './ask-judges.js';
import { joinLabels, type LabelledAnswer } from './join-labels.js';
import { type Label, readLabels } from './labels.js';
import { compareWithSaved, type Progress } from './progress.js';
import { hashJudge, isEditedByHand, readCalibration, withChecksum, writeCalibration } from './saved.js';
import { listJudges } from './standing.js';

const SHOWN_CHARACTERS = 300;

interface Row {
  file: string;
  line: number;
  id: string;
  graders: string[];
}

export interface Calibration extends Agreement {
  graders: string[];
  rows: number;
  judges: (Agreement & { graders: string[]; since?: Progress })[];
  /** The suite's judges that have no label that counts. */
  unmeasured: string[];
  /** The answers that were labelled outside the sample, and on how many of them the judge agrees. */
  picked: { answers: number; agreed: number };
  /** How many of the labels that count were changed after the judge's verdict was shown. */
  revised: number;
  /** The answers that several people labelled, and those on which they differ. */
  people: {
    shared: number;
    conflicts: (Row & { output: string; tied: boolean; labels: Pick<Label, 'file' | 'line' | 'pass' | 'note'>[] })[];
  };
  disagreements: (Row & {
    label: boolean;
    judge: boolean;
    sampled: boolean;
    output: string;
    reason: string;
    note?: string;
  })[];
  errors: (Row & { reason: string })[];
  warnings: string[];
  /** The file that was written. */
  saved?: string;
}

type Verdict = JudgedAnswer & { label: boolean; judge: boolean };

const namesOf = ({ first }: LabelledAnswer): string[] => first.item.graders.map(({ name }) => name);

const rowOf = (answer: LabelledAnswer): Row => ({
  file: shownPath(answer.first.file),
  line: answer.first.line,
  id: answer.first.id,
  graders: namesOf(answer),
});

const excerpt = ({ first }: LabelledAnswer, redact: Redact): string =>
  clip(JSON.stringify(redact(first.reply.output ?? null)), SHOWN_CHARACTERS);

function comparePeople(answers: LabelledAnswer[], redact: Redact): Calibration['people'] {
  const shared = answers.filter(({ labels }) => labels.length > 1);
  const conflicts = shared
    .filter(({ labels, pass }) => labels.some((label) => label.pass !== pass))
    .map((answer) => ({
      ...rowOf(answer),
      output: excerpt(answer, redact),
      tied: answer.pass === undefined,
      labels: answer.labels.map(({ file, line, pass, note }) => ({
        file: shownPath(file),
        line,
        pass,
        note: redact(note),
      })),
    }));
  return { shared: shared.length, conflicts };
}

function describeJudge(verdicts: Verdict[], suite: Suite): SavedJudge {
  const definitions = verdicts.flatMap(({ first }) =>
    first.item.graders.map((grader) => ({
      grader: grader.name,
      case: grader.own ? first.case : undefined,
      hash: hashJudge(grader, suite),
    })),
  );
  const keys = (agreed: boolean) =>
    verdicts.flatMap(({ key, label, judge }) => ((label === judge) === agreed ? key : [])).sort();
  return withChecksum({
    graders: distinct(verdicts.flatMap(namesOf)),
    date: new Date().toISOString().slice(0, 10),
    confusion: countConfusion(verdicts),
    definitions: [...new Map(definitions.map((each) => [canonical(each), each])).values()],
    agreed: keys(true),
    disagreed: keys(false),
  });
}

/** Judges that were not measured now keep their entries, for as long as the suite has them. */
function mergeJudges(before: SavedJudge[], measured: SavedJudge[], suite: Suite): SavedJudge[] {
  const present = listJudges(suite);
  const replaced = new Set(measured.map(nameJudges));
  const measuredAlone = (name: string) => replaced.has(nameJudges({ graders: [name] }));
  const isKept = (judge: SavedJudge) =>
    judge.graders.every((name) => present.has(name)) &&
    !replaced.has(nameJudges(judge)) &&
    !judge.graders.every(measuredAlone);
  return [...before.filter(isKept), ...measured];
}

/** Compares the suite's judges, or the one named, with people's labels. With `save`, a complete result is stored. */
export async function calibrate(
  { suite, calibrationFile }: { suite: LoadedSuite; calibrationFile: string },
  files: string[],
  { grader, save }: { grader?: string; save?: boolean },
  signal: AbortSignal,
): Promise<Calibration> {
  const redact = redactor(suite);
  const warnings: string[] = [];
  const labels = readLabels(suite, files, grader, (message, place) =>
    warnings.push(redact(`${shownPlace(place)}: ${message}`)),
  );
  if (!labels.length) throw new ConfigError(`no label applies to the suite’s judges. ${warnings[0] ?? ''}`.trim());
  const before = readCalibration(calibrationFile);
  const answers = joinLabels(labels);
  const settled = answers.filter(({ pass }) => pass !== undefined);
  const judged = await askJudges(suite, settled, signal);
  const verdicts = judged.flatMap(({ pass, judge, ...answer }): Verdict[] =>
    pass === undefined || judge === undefined ? [] : [{ ...answer, label: pass, judge }],
  );
  const errors = judged.flatMap((answer) =>
    answer.judge === undefined ? { ...rowOf(answer), reason: answer.reason } : [],
  );
  const counted = verdicts.filter(({ sampled }) => sampled);
  const picked = verdicts.filter(({ sampled }) => !sampled);
  const measured = [...groupBy(counted, (verdict) => canonical(namesOf(verdict))).values()].map((group) =>
    describeJudge(group, suite),
  );
  const saving = save && measured.length > 0 && !errors.length;
  if (saving) writeCalibration(calibrationFile, mergeJudges(before, measured, suite));
  const covered = new Set(measured.flatMap(({ graders }) => graders));
  return {
    graders: distinct(answers.flatMap(namesOf)),
    rows: labels.length,
    ...measureAgreement(countConfusion(counted)),
    judges: measured.map((judge) => {
      const saved = before.find((each) => nameJudges(each) === nameJudges(judge) && !isEditedByHand(each));
      return {
        graders: judge.graders,
        ...measureAgreement(judge.confusion),
        since: saved && compareWithSaved(saved, judge),
      };
    }),
    unmeasured: (grader === undefined ? [...listJudges(suite).keys()] : [grader]).filter((name) => !covered.has(name)),
    picked: { answers: picked.length, agreed: picked.filter(({ label, judge }) => label === judge).length },
    revised: counted.flatMap((verdict) => verdict.labels).filter(({ revised }) => revised).length,
    people: comparePeople(answers, redact),
    disagreements: verdicts
      .filter(({ label, judge }) => label !== judge)
      .map((verdict) => ({
        ...rowOf(verdict),
        label: verdict.label,
        judge: verdict.judge,
        sampled: verdict.sampled,
        output: excerpt(verdict, redact),
        reason: verdict.reason,
        note: redact(verdict.first.note),
      })),
    errors,
    warnings,
    saved: saving ? shownPath(calibrationFile) : undefined,
  };
}
