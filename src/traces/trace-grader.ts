import type { Trace } from '../formats/trace.js';
import { checkGraders } from '../graders/check-graders.js';
import { decideStatus } from '../graders/grade-reply.js';
import { graderTypes } from '../graders/types.js';
import { sha256 } from '../io/json.js';
import { gradeTrial } from '../run/grade-trial.js';
import { type Redact, redactor } from '../run/redact.js';
import { openSession, type Session } from '../run/session.js';
import { safeGrade } from '../run/stored-trial.js';
import type { Case } from '../schema/case.js';
import type { TraceGrades } from '../schema/trial.js';
import { bindGraders, type Declared } from '../suite/graders.js';
import type { LoadedSuite } from '../suite/load.js';

/** The same traces are sampled in every run and on every machine. */
const inSample = (id: string, share: number): boolean =>
  share >= 1 || parseInt(sha256(id).slice(0, 8), 16) / 2 ** 32 < share;

/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
export class TraceGrader {
  readonly session: Session;
  readonly redact: Redact;

  constructor(
    private readonly suite: LoadedSuite,
    signal: AbortSignal,
    private readonly sample = 1,
    readonly declared: Declared[] = suite.declared.filter(
      ({ needsAnswer, grader }) => !needsAnswer && !graderTypes[grader.type]?.live,
    ),
  ) {
    this.session = openSession(suite, signal, suite.settings.budget);
    this.redact = redactor(suite);
  }

  /** Finds a missing key or a grader that cannot be loaded. */
  check(): Promise<void> {
    const usable = this.declared.filter(
      ({ grader, needsAnswer }) => !needsAnswer && (this.sample > 0 || !grader.judged),
    );
    return checkGraders(bindGraders(usable, { id: '', input: '1' }), this.suite, this.session.createContext());
  }

  async grade(
    { id, input, reply, seconds }: Trace,
    known: Pick<Case, 'expected' | 'metadata'> = {},
  ): Promise<TraceGrades> {
    const judging = !this.session.stopper.stopped && inSample(id, this.sample);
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
    const grades = await gradeTrial(
      this.suite,
      item,
      { reply, seconds, input: input ?? null },
      this.session.createContext(),
    );
    return {
      traceId: id,
      status: grades.length ? decideStatus(grades, graders).status : 'ungraded',
      grades: grades.map((grade) => safeGrade(grade, this.redact)),
    };
  }
}
