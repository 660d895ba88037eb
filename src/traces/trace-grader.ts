import { isTroubled } from '../formats/signs.js';
import type { Trace } from '../formats/trace.js';
import { checkGraders } from '../graders/check-graders.js';
import { decideStatus } from '../graders/grade-reply.js';
import { graderTypes } from '../graders/types.js';
import { errorMessage } from '../io/errors.js';
import { sha256 } from '../io/json.js';
import { gradeTrial } from '../run/grade/grade-trial.js';
import { type Redact, redactor } from '../run/secrets/redact.js';
import { openSession, type Session } from '../run/session/session.js';
import { safeGrade } from '../run/journal/stored-trial.js';
import type { Case } from '../schema/case.js';
import type { TraceGrades } from '../schema/trial.js';
import { bindGraders, type Declared } from '../suite/graders.js';
import type { LoadedSuite } from '../suite/load.js';
import { withCase } from './plain-trace.js';

/** The same traces are sampled in every run and on every machine. */
const inSample = (id: string, share: number): boolean =>
  share >= 1 || parseInt(sha256(id).slice(0, 8), 16) / 2 ** 32 < share;

/** The case that graders see for a reply that has none. */
export const standInCase = (
  { file }: LoadedSuite,
  content: Pick<Case, 'id' | 'input' | 'files' | 'environment' | 'expected' | 'metadata'>,
  graders: Case['graders'],
): Case => ({
  ...content,
  category: 'default',
  graders,
  quick: false,
  critical: false,
  tags: [],
  fixture: [],
  setup: [],
  bank: 'regression',
  file,
  line: 1,
  given: '',
  hash: '',
});

/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
export class TraceGrader {
  readonly session: Session;
  readonly redact: Redact;
  readonly declared: Declared[];
  private readonly cases: Map<string, Case>;
  /** With no sample, judges are needed only for a troubled trace, so what they lack is told then. */
  private judgeProblem?: string;

  constructor(
    private readonly suite: LoadedSuite,
    signal: AbortSignal,
    private readonly sample = 1,
  ) {
    this.declared = suite.declared.filter(({ needsAnswer, grader }) => !needsAnswer && !graderTypes[grader.type]?.live);
    this.session = openSession(suite, signal, suite.settings.budget);
    this.redact = redactor(suite);
    this.cases = new Map(suite.cases.map((item) => [item.id, item]));
  }

  /** Finds a missing key or a grader that cannot be loaded. */
  async check(): Promise<void> {
    const usable = bindGraders(this.declared, { id: '', input: '1' });
    const checkSome = (judged: boolean) =>
      checkGraders(
        usable.filter((grader) => grader.judged === judged),
        this.suite,
        this.session.createContext(),
      );
    await checkSome(false);
    await checkSome(true).catch((error: unknown) => {
      if (this.sample > 0) throw error;
      this.judgeProblem = errorMessage(error);
    });
  }

  async grade(trace: Trace): Promise<TraceGrades> {
    const { id, input, environment, reply, seconds } = withCase(trace, this.cases.get(trace.caseId ?? ''));
    const judging = !this.session.stopper.stopped && (isTroubled(trace) || inSample(id, this.sample));
    const graders = bindGraders(this.declared, { id, input: input ?? '' }).filter(({ judged }) => judging || !judged);
    const { files } = this.cases.get(trace.caseId ?? '') ?? {};
    const item = standInCase(this.suite, { id, input: input ?? '', files, environment }, graders);
    const grades = await gradeTrial(
      this.suite,
      item,
      { reply, seconds, input: input ?? null },
      this.session.createContext(),
      {
        kept: this.judgeProblem
          ? graders.flatMap(({ name, judged }) => (judged ? { name, pass: null, reason: this.judgeProblem } : []))
          : [],
      },
    );
    return {
      traceId: id,
      status: grades.length ? decideStatus(grades, graders).status : 'ungraded',
      grades: grades.map((grade) => safeGrade(grade, this.redact)),
    };
  }
}
