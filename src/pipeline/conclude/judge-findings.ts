import { assessCalibration } from '../../calibration/standing.js';
import type { JudgeAgreement } from '../../schema/calibration.js';
import type { Finding } from '../../schema/results.js';
import type { Project } from '../plan/project.js';

export function judgeAgreements(project: Project): JudgeAgreement[] | undefined {
  const all = assessCalibration(project).flatMap(({ figures }) => figures ?? []);
  return all.length ? all : undefined;
}

export const judgeWarnings = (project: Project): Finding[] =>
  assessCalibration(project).flatMap(({ warning }): Finding[] =>
    warning ? [{ rule: 'config', level: 'warn', subject: 'calibration', message: warning }] : [],
  );
