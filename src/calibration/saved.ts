import { existsSync } from 'node:fs';
import type { ModelChoice } from '../graders/grader.js';
import { judgeModel } from '../graders/judging.js';
import { graderTypes } from '../graders/types.js';
import { jsonDocument } from '../io/json-document.js';
import { byText, shortHash } from '../io/json.js';
import { limits } from '../io/limits.js';
import { plainLines, readText } from '../io/read-text.js';
import { validateStored } from '../io/validate.js';
import { writeAtomically } from '../io/write-atomically.js';
import { calibrationSchema, nameJudges, type SavedJudge } from '../schema/calibration.js';
import type { Grader } from '../schema/case.js';
import type { ModelSettings, Suite } from '../schema/suite.js';

export const parseCalibration = (text: string, file: string): SavedJudge[] =>
  validateStored(calibrationSchema, jsonDocument(plainLines(text, file), file), 'calibration').judges;

export const readCalibration = (file: string): SavedJudge[] =>
  existsSync(file) ? parseCalibration(readText(file, limits.dataFileBytes), file) : [];

/** One judge to a line, so that a diff shows which was measured again. */
export function writeCalibration(file: string, judges: SavedJudge[]): void {
  const lines = judges
    .toSorted((a, b) => byText(nameJudges(a), nameJudges(b)))
    .map((judge) => `    ${JSON.stringify(judge)}`);
  writeAtomically(file, ['{\n  "schemaVersion": 1,\n  "judges": [\n', lines.join(',\n'), '\n  ]\n}\n']);
}

export const withChecksum = (judge: Omit<SavedJudge, 'checksum'>): SavedJudge => ({
  ...judge,
  checksum: shortHash({ ...judge, checksum: undefined }),
});

export const isEditedByHand = (judge: SavedJudge): boolean => withChecksum(judge).checksum !== judge.checksum;

/** All that decides a judge's verdicts. The address of its model does not, as that differs between machines. */
export function hashJudge({ key, type, options }: Grader, { settings }: Suite): string {
  const used: ModelSettings | undefined = graderTypes[type]?.embeds
    ? settings.embedder
    : judgeModel(settings.judge, options.model as ModelChoice);
  const { provider, model, temperature } = used ?? {};
  return shortHash([key, provider, model, temperature]);
}
