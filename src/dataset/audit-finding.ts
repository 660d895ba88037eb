import type { Place } from '../io/errors.js';

export interface AuditFinding extends Place {
  rule:
    | 'config'
    | 'group'
    | 'copy'
    | 'tuned'
    | 'quoted'
    | 'cutoff'
    | 'reference'
    | 'empty'
    | 'lenient'
    | 'untouched'
    | 'setup'
    | 'revealed'
    | 'pair'
    | 'frozen'
    | 'graders'
    | 'calibration'
    | 'provenance'
    | 'quick'
    | 'few'
    | 'shortcut';
  /** A `fail` makes `check` exit 1. */
  level: 'fail' | 'warn';
  message: string;
}

const finding =
  (level: AuditFinding['level']) =>
  (rule: AuditFinding['rule'], { file, line }: Place, message: string): AuditFinding => ({
    rule,
    level,
    message,
    file,
    line,
  });

export const fault = finding('fail');
export const warning = finding('warn');
