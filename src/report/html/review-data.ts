import type { CaseDetail, Transcript } from './page-data.js';

// What report.html holds for labelling its judged answers.

/** One judge's verdict on one trial. */
export interface AnswerRef {
  case: string;
  trial: string;
  grader: string;
}

export interface ReviewData {
  /** Names the labels in the browser's storage. */
  run: string;
  /** The command that reads the labels. */
  command: string;
  /** The cases that may be labelled. */
  cases: { id: string; given: string; inputIsText: boolean; judges: string[] }[];
  /** What is known of a judge's agreement with people, by its name. */
  agreements: [grader: string, text: string][];
  /** How many different judged answers the sample was drawn from. */
  answers: number;
  /** In the order in which they are dealt. The first few are a random sample as much as all are. */
  sample: AnswerRef[];
  /** The sample brings its own, as the page's other transcripts favour failures. */
  transcripts: Transcript[];
  details: (CaseDetail & { expected?: string })[];
}
