import type { Trace } from '../formats/trace.js';
import { gradeReply, statusOf } from '../graders/grade-reply.js';
import { graderTypes } from '../graders/types.js';
import type { Case } from '../records/case.js';
import type { Spend } from '../records/errors.js';
import { sha256 } from '../records/json.js';
import type { Grade } from '../records/trial.js';
import { Budget } from '../run/budget.js';
import { Grading } from '../run/grading.js';
import { type Redact, redactor } from '../run/redact.js';
import { safeGrade } from '../run/stored-trial.js';
import { bindGraders, type Declared } from '../suite/graders.js';
import type { LoadedSuite } from '../suite/load.js';

export interface TraceGrades {
  traceId: string;
  /** `ungraded` where no grader applied to it. */
  status: 'pass' | 'fail' | 'error' | 'ungraded';
  grades: Grade[];
}

/** The same traces are sampled in every run and on every machine. */
const inSample = (id: string, share: number): boolean =>
  share >= 1 || parseInt(sha256(id).slice(0, 8), 16) / 2 ** 32 < share;

/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
export class TraceGrader {
  readonly grading: Grading;
  readonly redact: Redact;

  constructor(
    private readonly suite: LoadedSuite,
    signal: AbortSignal,
    private readonly sample = 1,
    readonly declared: Declared[] = suite.declared.filter(
      ({ needsAnswer, grader }) => !needsAnswer && !graderTypes[grader.type]?.live,
    ),
  ) {
    this.grading = new Grading(suite, new Budget(suite.settings.budget), signal);
    this.redact = redactor(suite);
  }

  /** Finds a missing key or a grader that cannot be loaded. */
  check(): Promise<void> {
    const usable = this.declared.filter(
      ({ grader, needsAnswer }) => !needsAnswer && (this.sample > 0 || !grader.judged),
    );
    return this.grading.check(bindGraders(usable, { id: '', input: '1' }));
  }

  async grade(
    { id, input, reply, seconds }: Trace,
    known: Pick<Case, 'expected' | 'metadata'> = {},
  ): Promise<TraceGrades> {
    const judging = !this.grading.stopped && inSample(id, this.sample);
    const subject = { id, input: input ?? '', ...known };
    const graders = bindGraders(this.declared, subject).filter(({ judged }) => judging || !judged);
    const item: Case = {
      ...subject,
      category: 'default',
      graders,
      quick: false,
      critical: false,
      tags: [],
      fixture: [],
      setup: [],
      bank: 'regression',
      file: this.suite.file,
      line: 1,
      given: '',
      hash: '',
    };
    const spent: Spend[] = [];
    const grades = await gradeReply(graders, { case: item, input, reply, seconds }, this.grading.context(spent));
    return {
      traceId: id,
      status: grades.length ? statusOf(grades, graders).status : 'ungraded',
      grades: grades.map((grade) => safeGrade(grade, this.redact)),
    };
  }
}
