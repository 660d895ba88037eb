import { findAnswerFiles, type Media } from '../../formats/media.js';
import { asText, objectsIn } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import type { Case } from '../../schema/case.js';
import type { CaseFile } from '../../schema/files.js';
import type { CaseResult } from '../../schema/results.js';
import type { TrialRecord } from '../../schema/trial.js';
import type { ShownChange } from '../case-lists.js';
import { describeExpectation } from '../expectation.js';
import { readChat } from './chat-events.js';
import type { CaseDetail, ChatEvent, Transcript } from './page-data.js';

/** What the page shows besides the results. */
export interface PageSources {
  /** The case as the suite has it. */
  findCase?: (id: string) => Case | undefined;
  /** A trial's line of the journal, unless it is longer than `mostBytes`. */
  readLine?: (id: string, key: string, mostBytes: number) => string | undefined;
  /** Passing trials of a broken case from outside this run. */
  references?: Map<string, { trials: Transcript[] } & Pick<CaseDetail, 'seen' | 'prompts'>>;
  /** A file of a case, unless it is longer than `mostBytes`, or has changed. */
  readFile?: (file: CaseFile, mostBytes: number) => Media | undefined;
  redact?: <T>(value: T) => T;
}

/** A case whose trials have the keys by which the page knows them. */
export type ShownCase = CaseResult & {
  keys?: string[];
  reproduce?: string;
  cause?: string;
  badge?: ShownChange; /** In a comparison, the case in each variant's run. */
  sides?: { name: string; item: CaseResult }[];
};

function readAsked({ input, turns }: Case): ChatEvent[] {
  if (turns) return turns.map((text, index) => ({ kind: 'user', text, turn: index + 1 }));
  const chat = objectsIn(input).some((message) => 'role' in message) ? readChat(objectsIn(input)) : undefined;
  return chat ?? (input === undefined ? [] : [{ kind: 'user', text: asText(input) }]);
}

export function describeCase(
  result: ShownCase,
  { findCase, references, redact = (value) => value }: PageSources,
): CaseDetail {
  const { id, file, line, input, baseline } = result;
  const item = findCase?.(id);
  const { goal, persona, facts } = item?.simulatedUser ?? {};
  const given = Object.entries({
    'The simulated user’s goal': goal,
    Persona: persona,
    Facts: facts,
    Environment: item?.environment,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, asText(value)] as const);
  const reference = references?.get(id);
  return {
    id,
    place: file && `${file}:${line ?? 1}`,
    asked: redact(item ? readAsked(item) : input ? [{ kind: 'user', text: input }] : []),
    cut: (!item && input?.length === limits.inputCharacters && input.endsWith('…')) || undefined,
    given: given.length ? redact(Object.fromEntries(given)) : undefined,
    graders: result.graders.map(({ name, required, safety }) => {
      const grader = item?.graders.find((each) => each.name === name);
      return {
        name,
        expects: grader && redact(describeExpectation(grader)),
        optional: !required || undefined,
        safety: safety || undefined,
        prose: grader?.judged === true || grader?.type === 'custom' || undefined,
      };
    }),
    path: baseline?.tools,
    reproduce: result.reproduce,
    seen: reference?.seen,
    prompts: reference?.prompts,
    references: reference?.trials.map(({ key = '' }) => key),
  };
}

export function toTranscript(record: TrialRecord, key?: string): Transcript {
  const { reply } = record;
  if (!reply?.messages) return { ...record, key };
  return {
    ...record,
    key,
    reply: { ...reply, messages: undefined },
    chat: reply.turns ? undefined : readChat(reply.messages),
    files: findAnswerFiles(reply.messages),
  };
}

/** With less room than this the page counts as full, as finding a trial that still fits could mean reading them all. */
const MIN_DETAIL_BYTES = 4096;

/**
 * The JSON of each `PageDetail` that fits in the stated size: the first failure of each case, then other failures, then
 * passes. `cases` has the gravest first.
 */
export function* pageDetails(cases: ShownCase[], sources: PageSources): Generator<string> {
  let room: number = limits.transcriptBytes;
  const described = new Set<string>();
  for (const wanted of ['first failure', 'failure', 'pass']) {
    for (const item of cases) {
      const first = item.trials.find(({ status }) => status !== 'pass');
      for (const [index, each] of item.trials.entries()) {
        if (wanted !== (each === first ? 'first failure' : each.status === 'pass' ? 'pass' : 'failure')) continue;
        const key = item.keys?.[index];
        const line = sources.readLine?.(item.id, key ?? String(each.trial), room);
        if (line === undefined) continue;
        // Most lines need no reading, and there may be tens of thousands.
        const trial =
          key !== undefined || line.includes('"messages":[')
            ? JSON.stringify(toTranscript(JSON.parse(line) as TrialRecord, key))
            : line;
        const others = described.has(item.id)
          ? []
          : [
              { case: describeCase(item, sources) },
              ...(sources.references?.get(item.id)?.trials ?? []).map((other) => ({ trial: other })),
            ];
        const text = [`{"trial":${trial}}`, ...others.map((detail) => JSON.stringify(detail))].join(',\n');
        const bytes = Buffer.byteLength(text);
        if (bytes > room) continue;
        room -= bytes;
        described.add(item.id);
        yield text;
        if (room < MIN_DETAIL_BYTES) return;
      }
    }
  }
}
