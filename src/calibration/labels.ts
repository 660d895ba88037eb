import * as z from 'zod';
import { readReply } from '../formats/reply.js';
import { ConfigError, errorMessage, type Place, type Warn } from '../io/errors.js';
import { asText, distinct, isObject, type JsonObject, withoutNulls } from '../io/json.js';
import { limits } from '../io/limits.js';
import { suggestion } from '../io/text.js';
import { type Located, validate } from '../io/validate.js';
import { type Case, label } from '../schema/case.js';
import { type Reply, replySchema } from '../schema/reply.js';
import { typedCells } from '../suite/cells.js';
import { isTable, readRows } from '../suite/documents.js';
import { bindGraders } from '../suite/graders.js';
import type { LoadedSuite } from '../suite/load.js';
import { standInCase } from '../traces/trace-grader.js';

const rowSchema = z.object({
  id: label.optional(),
  case: label.optional(),
  grader: label.optional(),
  input: z.unknown().optional(),
  output: z.unknown().optional(),
  context: z.unknown().optional(),
  toolCalls: z.unknown().optional(),
  expected: z.unknown().optional(),
  metadata: z.unknown().optional(),
  pass: z.literal([true, false, 0, 1], 'must be true or false').transform(Boolean),
  note: z.unknown().optional(),
  sampled: z.union([z.boolean(), z.literal([0, 1]).transform(Boolean), z.stringbool()]).default(true),
});
type Row = z.infer<typeof rowSchema>;

/** What the report adds to a row, so that the judge is shown just what it saw in the run. */
const downloadedSchema = z.object({
  reply: replySchema.partial(),
  diff: z.string().optional(),
  given: z.string().optional(),
  revised: z.boolean().optional(),
});
type Downloaded = z.infer<typeof downloadedSchema>;

/** One person's verdict on one answer. */
export interface Label extends Required<Place> {
  id: string;
  pass: boolean;
  note?: string;
  /** False where the person chose the answer, usually because the judge looked wrong. */
  sampled: boolean;
  /** Changed after the judge's verdict was shown. */
  revised: boolean;
  /** It comes from the report, and not from someone's own table. */
  downloaded: boolean;
  /** The case that the row names. */
  case?: string;
  /** The question, with only the judges that the label is about. */
  item: Case;
  reply: Reply;
  diff?: string;
}

const isDownloaded = ({ value }: Located): boolean => isObject((value as JsonObject).reply);

function readAnswer({ output, context, toolCalls }: Row, downloaded: Downloaded | undefined, place: Place): Reply {
  if (downloaded) return { tokens: null, cost: null, ...downloaded.reply, output };
  if (output === undefined) throw new ConfigError('output: is missing', place);
  try {
    return readReply({ output, context, toolCalls });
  } catch (error) {
    throw new ConfigError(errorMessage(error), place);
  }
}

class LabelReader {
  private readonly cases: Map<string, Case>;
  private readonly judgeNames: Set<string>;

  constructor(
    private readonly suite: LoadedSuite,
    private readonly only: string | undefined,
    private readonly warn: Warn,
  ) {
    this.cases = new Map(suite.cases.map((item) => [item.id, item]));
    const graders = [...suite.declared.map(({ grader }) => grader), ...suite.cases.flatMap((item) => item.graders)];
    this.judgeNames = new Set(graders.flatMap(({ judged, name }) => (judged ? name : [])));
    if (!this.judgeNames.size)
      throw new ConfigError(
        'the suite has no rubric, and no judge, grounding or hallucination grader to calibrate.',
        suite.source.at(['graders']),
      );
    if (only !== undefined && !this.judgeNames.has(only))
      throw new ConfigError(`the suite has no judge "${only}". ${suggestion(only, [...this.judgeNames])}`);
  }

  readFile(file: string): Label[] {
    const rows = readRows(file, { columns: Object.keys(rowSchema.shape), mostBytes: limits.caseFileBytes });
    const foreign = rows.some(isDownloaded)
      ? []
      : [...this.foreignColumn(rows, 'case', this.cases), ...this.foreignColumn(rows, 'grader', this.judgeNames)];
    return rows.flatMap(({ value, at }) => {
      const written = withoutNulls(isTable(file) ? typedCells(value as JsonObject, at()) : (value as JsonObject));
      const ours = Object.fromEntries(Object.entries(written).filter(([key]) => !foreign.includes(key)));
      return this.readLabel({ value: ours, at }) ?? [];
    });
  }

  /** In someone's own table, `grader` may be the person and `case` a ticket's number. */
  private foreignColumn(rows: Located[], key: string, known: { has: (name: string) => boolean }): string[] {
    const names = rows.flatMap(({ value }) => asText((value as JsonObject)[key] ?? undefined).trim() || []);
    const [first] = rows;
    if (!first || !names.length || names.some((name) => known.has(name.normalize()))) return [];
    this.warn(`no row’s \`${key}\` is one that the suite has, so that key is not used.`, first.at());
    return [key];
  }

  private readLabel(source: Located): Label | undefined {
    const row = validate(rowSchema, source);
    const downloaded = isDownloaded(source) ? validate(downloadedSchema, source) : undefined;
    if (this.only !== undefined && row.grader !== undefined && row.grader !== this.only) return undefined;
    const { file, line = 1 } = source.at();
    const id = row.id ?? row.case ?? `line ${line}`;
    const asked = row.case === undefined ? this.withoutCase(row, id, source) : this.findCase(row, downloaded, source);
    if (!asked) return undefined;
    const judges = asked.graders.filter(({ judged }) => judged);
    const names = judges.map(({ name }) => name);
    const wanted = row.grader ?? this.only;
    const chosen = judges.filter(({ name }) => wanted === undefined || name === wanted);
    if (!chosen.length) {
      if (row.grader === undefined && row.case !== undefined && judges.length) return undefined;
      const owner = row.case === undefined ? 'the suite’s own `graders` have' : `the case "${row.case}" has`;
      const problem = `${owner} no judge${wanted === undefined ? '.' : ` "${wanted}". ${suggestion(wanted, names)}`}`;
      if (downloaded) {
        this.leaveOut(problem, source);
        return;
      }
      const fix = row.case === undefined ? ' For a case’s own rubric, name the `case` in the row.' : '';
      throw new ConfigError(problem + fix, source.at(['grader']));
    }
    // A row of someone's own is one answer, whichever step or turn the judge looks at in a run.
    const graders = downloaded ? chosen : chosen.map((grader) => ({ ...grader, step: undefined, turn: undefined }));
    return {
      file,
      line,
      id,
      pass: row.pass,
      note: asText(row.note) || undefined,
      sampled: row.sampled,
      revised: downloaded?.revised ?? false,
      downloaded: downloaded !== undefined,
      case: row.case,
      item: { ...asked, graders },
      reply: readAnswer(row, downloaded, source.at()),
      diff: downloaded?.diff,
    };
  }

  private withoutCase({ input, expected, metadata, grader = this.only }: Row, id: string, source: Located): Case {
    const judges = this.suite.declared.filter((each) => each.grader.judged);
    // Another judge may need an `expected` that the row lacks.
    const named = judges.filter((each) => each.grader.name === grader);
    const subject = { id, input: input ?? '', expected, metadata };
    try {
      return standInCase(this.suite, subject, bindGraders(named.length ? named : judges, subject));
    } catch (error) {
      throw error instanceof ConfigError ? new ConfigError(error.problem, source.at()) : error;
    }
  }

  private findCase(row: Row, downloaded: Downloaded | undefined, source: Located): Case | undefined {
    const { case: id = '', input, expected } = row;
    const item = this.cases.get(id);
    const place = source.at(['case']);
    if (!item && downloaded) {
      this.leaveOut(`the suite has no case "${id}".`, source);
      return;
    }
    if (!item) throw new ConfigError(`the suite has no case "${id}". ${suggestion(id, [...this.cases.keys()])}`, place);
    if (item.bank === 'holdout')
      throw new ConfigError(`the case "${id}" is in the holdout, and labels must not quote it. Remove the row.`, place);
    const edited = downloaded !== undefined && downloaded.given !== item.given;
    // The answer was given to the question as it was then.
    const { turns, messages } = downloaded?.reply ?? {};
    const holdsQuestion = input !== undefined || turns !== undefined || (messages && item.input === undefined);
    if (edited && (!holdsQuestion || item.files?.length)) {
      this.leaveOut(`the case "${id}" has been edited since it gave this answer.`, source);
      return;
    }
    const asked = edited ? input : downloaded ? (item.input ?? input) : (input ?? item.input);
    return { ...item, input: asked, expected: expected ?? item.expected };
  }

  private leaveOut(problem: string, source: Located): undefined {
    this.warn(`${problem} The label is left out.`, source.at());
  }
}

/** The labels in these files, or those of one judge. A label that the suite has outgrown is left out, with a warning. */
export function readLabels(suite: LoadedSuite, files: string[], only: string | undefined, warn: Warn): Label[] {
  const reader = new LabelReader(suite, only, warn);
  return distinct(files).flatMap((file) => reader.readFile(file));
}
