import { DEFAULT_SUITE } from '../../io/default-suite.js';
import { asText, byText, sha256 } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { shellWord } from '../../io/text.js';
import type { CaseResult, Results } from '../../schema/results.js';
import type { TrialRecord } from '../../schema/trial.js';
import { describeAgreement } from '../judge-notes.js';
import { describeCase, type PageSources, toTranscript } from './details.js';
import type { Transcript } from './page-data.js';
import type { AnswerRef, ReviewData } from './review-data.js';

interface JudgedCase {
  result: CaseResult;
  given: string;
  inputIsText: boolean;
  judges: string[];
}

/** A holdout is never offered, even where the run reveals it, as labels quote their answers and get committed. */
const findJudgedCases = ({ cases }: Results, { findCase }: PageSources): JudgedCase[] =>
  cases.flatMap((result) => {
    const item = result.bank === 'holdout' ? undefined : findCase?.(result.id);
    const judges = item?.graders.flatMap(({ judged, name }) => (judged ? name : [])) ?? [];
    return item && judges.length
      ? { result, given: item.given, inputIsText: typeof item.input === 'string', judges }
      : [];
  });

/** The trials that were run to confirm a failure are left out, as they would tilt the sample towards failures. */
function listAnswers({ result: { id, trials }, judges }: JudgedCase): AnswerRef[] {
  const answers = trials
    .filter(({ planned }) => planned)
    .flatMap(({ trial, grades, output, tools }) =>
      grades
        .filter(({ name, pass }) => pass !== null && judges.includes(name))
        .map(({ name }) => [asText([name, output, tools]), { case: id, trial: String(trial), grader: name }] as const),
    );
  // Nobody should have to label the same answer twice.
  return [...new Map(answers.toReversed()).values()];
}

/** The order depends on the run alone, so everyone who opens its report is dealt the same answers. */
const shuffle = (answers: AnswerRef[], seed: string): AnswerRef[] =>
  answers
    .map((answer) => ({ answer, place: sha256(asText([seed, answer])) }))
    .sort((a, b) => byText(a.place, b.place))
    .map(({ answer }) => answer);

function readTranscript({ case: id, trial }: AnswerRef, sources: PageSources): Transcript | undefined {
  const line = sources.readLine?.(id, trial, limits.reviewBytes);
  if (line === undefined) return undefined;
  const record = JSON.parse(line) as TrialRecord;
  // The reply keeps its messages, as a judge may be shown them, or the files in them.
  return { ...toTranscript(record, trial), reply: record.reply, log: undefined };
}

/** Takes answers in order until the next does not fit. Passing over it would favour short ones. */
function deal(answers: AnswerRef[], cases: JudgedCase[], sources: PageSources) {
  const { findCase, redact = <T>(value: T) => value } = sources;
  const results = new Map(cases.map(({ result }) => [result.id, result]));
  const transcripts = new Map<string, Transcript>();
  const details = new Map<string, ReviewData['details'][number]>();
  const sample: AnswerRef[] = [];
  let room: number = limits.reviewBytes;
  for (const answer of answers.slice(0, limits.reviewAnswers)) {
    const key = `${answer.trial} ${answer.case}`;
    const result = results.get(answer.case);
    if (result && !transcripts.has(key)) {
      const transcript = readTranscript(answer, sources);
      if (!transcript) continue;
      const expected = redact(asText(findCase?.(result.id)?.expected)) || undefined;
      const detail = { ...describeCase(result, { findCase, redact }), expected };
      room -= Buffer.byteLength(asText([transcript, details.has(result.id) || detail]));
      if (room < 0) break;
      transcripts.set(key, transcript);
      details.set(result.id, detail);
    }
    sample.push(answer);
  }
  return { sample, transcripts: [...transcripts.values()], details: [...details.values()] };
}

/** Gives nothing for a run in which no judge gave a verdict. */
export function prepareReview(results: Results, sources: PageSources): ReviewData | undefined {
  const { run, suite, judges = [] } = results;
  const cases = findJudgedCases(results, sources);
  const answers = cases.flatMap(listAnswers);
  if (!answers.length) return undefined;
  const suiteFlag = suite.path === DEFAULT_SUITE ? '' : ` --suite ${shellWord(suite.path)}`;
  return {
    run: run.id,
    command: `npx agent-evals calibrate labels.jsonl${suiteFlag} --save`,
    cases: cases.map(({ result, ...rest }) => ({ id: result.id, ...rest })),
    agreements: judges.flatMap((judge) =>
      judge.graders.map((name): [string, string] => [name, describeAgreement(judge).replaceAll('`', '')]),
    ),
    answers: answers.length,
    ...deal(shuffle(answers, run.id), cases, sources),
  };
}
