import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { ConfigError, type Place, shownPath } from '../io/errors.js';
import { parseJson } from '../io/json-document.js';
import { canonical, distinct } from '../io/json.js';
import { readLines } from '../io/read-lines.js';
import { freeName, shellWord } from '../io/text.js';
import { parseOr } from '../io/validate.js';
import type { Trace } from '../formats/trace.js';
import type { LoadedSuite } from '../suite/load.js';
import { addDraft, defaultId, describeTrace, findTwin, UNREAD_DRAFT } from './draft.js';
import { GRADES } from './grade-traces.js';
import { readTraces } from './read-traces.js';

const gradedSchema = z.object({
  traceId: z.string(),
  status: z.string(),
  file: z.string(),
  line: z.int().optional(),
  reasons: z.array(z.string()),
});
type Graded = z.infer<typeof gradedSchema>;

export interface FailedDrafts {
  added: { id: string; traceId: string; reasons: string[] }[];
  skipped: { traceId: string; why: string }[];
}

/** Traces may share an id, so the place counts too. */
const keyOf = (id: string, { file, line }: Place): string => canonical([id, resolve(file), line]);

/** The failures of the last `grade`, whose judges have been paid already. With `files`, only those in them. */
async function readFailures(folder: string, files: string[]): Promise<Graded[]> {
  const file = join(folder, GRADES);
  const fix = `Run \`npx agent-evals grade ${files.map(shellWord).join(' ') || 'FILE'}\` first.`;
  if (!existsSync(file)) throw new ConfigError(`there are no grades in ${shownPath(folder)}. ${fix}`);
  const covered = new Set<string>();
  const failures: Graded[] = [];
  let line = 0;
  for await (const text of readLines(file)) {
    const place = { file, line: ++line };
    if (text === '') continue;
    const refuse = (message: string) => new ConfigError(`this is not a graded trace: ${message}`, place);
    const graded = parseOr(gradedSchema, parseJson(text ?? '', file, line), refuse);
    covered.add(resolve(graded.file));
    if (graded.status === 'fail') failures.push(graded);
  }
  const ungraded = files.find((each) => !covered.has(resolve(each)));
  if (ungraded !== undefined) throw new ConfigError(`the last \`grade\` did not read ${ungraded}. ${fix}`);
  const wanted = new Set(files.map((each) => resolve(each)));
  return failures.filter((graded) => !wanted.size || wanted.has(resolve(graded.file)));
}

/** Drafts a case of each failed trace. None runs until a person has read it. */
export async function draftFailed(
  suite: LoadedSuite,
  { folder, files, category }: { folder: string; files: string[]; category?: string },
): Promise<FailedDrafts> {
  const failures = await readFailures(folder, files);
  const waiting = new Map(failures.map((graded) => [keyOf(graded.traceId, graded), graded]));
  const ids = new Set(suite.cases.map(({ id }) => id));
  const holdouts = new Set(suite.cases.filter(({ bank }) => bank === 'holdout').map(({ id }) => id));
  const asked = ({ input, turns, environment }: { input?: unknown; turns?: unknown; environment?: unknown }) =>
    canonical([input, turns, environment]);
  const known = new Map(suite.cases.filter(({ id }) => !holdouts.has(id)).map((item) => [asked(item), item.id]));

  const draft = (trace: Trace): string => {
    if (holdouts.has(trace.caseId ?? '')) throw new ConfigError('it is a trial of a holdout case.');
    const request = asked(describeTrace(suite, trace, suite.folder));
    const twin = findTwin(suite, trace)?.id ?? known.get(request);
    if (twin !== undefined) throw new ConfigError(`the case ${twin} has it already.`);
    const { id } = addDraft(suite, trace, { case: freeName(defaultId(trace), ids), category }, UNREAD_DRAFT);
    known.set(request, id);
    return id;
  };

  const { added, skipped }: FailedDrafts = { added: [], skipped: [] };
  for await (const found of readTraces(distinct(failures.map(({ file }) => file)))) {
    const graded = 'trace' in found && waiting.get(keyOf(found.trace.id, found));
    if (!graded) continue;
    const { traceId, reasons } = graded;
    waiting.delete(keyOf(traceId, found));
    try {
      added.push({ id: draft(found.trace), traceId, reasons });
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      skipped.push({ traceId, why: error.problem });
    }
  }
  const gone = [...waiting.values()].map(({ traceId, file }) => ({
    traceId,
    why: `${file} has changed since it was graded. Grade it again.`,
  }));
  return { added, skipped: [...skipped, ...gone] };
}
