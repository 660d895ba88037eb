import pLimit from 'p-limit';
import * as z from 'zod';
import { readReply } from '../formats/reply.js';
import { ConfigError } from '../io/errors.js';
import type { JsonObject } from '../io/json.js';
import { limits } from '../io/limits.js';
import { clip, suggestion } from '../io/text.js';
import { validate } from '../io/validate.js';
import { label } from '../schema/case.js';
import { wilson } from '../stats/statistics.js';
import { typedCells } from '../suite/cells.js';
import { isTable, readRows } from '../suite/documents.js';
import type { LoadedSuite } from '../suite/load.js';
import { TraceGrader } from '../traces/trace-grader.js';

const labelled = z.object({
  id: label.optional(),
  input: z.unknown().optional(),
  output: z.unknown().refine((value) => value !== undefined && value !== null, 'is missing'),
  context: z.unknown().optional(),
  toolCalls: z.unknown().optional(),
  expected: z.unknown().optional(),
  metadata: z.unknown().optional(),
  pass: z.literal([true, false, 0, 1], 'must be true or false').transform(Boolean),
});

/** `tp`: both passed it. `fp`: the judge passed what the label fails. */
type Confusion = Record<'tp' | 'fp' | 'fn' | 'tn', number>;

export interface Calibration {
  graders: string[];
  rows: number;
  confusion: Confusion;
  agreement: number | null;
  kappa: number | null;
  interval: [number, number] | null;
  disagreements: { line?: number; id: string; label: boolean; judge: boolean; output: string; reason: string }[];
  errors: { line?: number; id: string; reason: string }[];
}

/** Cohen's kappa. Its interval is Wilson's for the agreement, put on kappa's scale, so that it is never a point. */
function measureKappa({ tp, fp, fn, tn }: Confusion): Pick<Calibration, 'agreement' | 'kappa' | 'interval'> {
  const n = tp + fp + fn + tn;
  const agreement = (tp + tn) / n;
  const chance = ((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / n ** 2;
  if (!n || chance === 1) return { agreement: n ? agreement : null, kappa: null, interval: null };
  const scaled = (share: number) => Math.max(-1, (share - chance) / (1 - chance));
  const [low, high] = wilson(agreement, n);
  return { agreement, kappa: scaled(agreement), interval: [scaled(low), scaled(high)] };
}

/** Compares the suite's judges, or the one named, with labelled rows. A row passes if every judge passes it. */
export async function calibrate(
  suite: LoadedSuite,
  file: string,
  name: string | undefined,
  signal: AbortSignal,
): Promise<Calibration> {
  const judges = suite.declared.filter(({ grader }) => grader.judged);
  if (!judges.length)
    throw new ConfigError(
      'the suite’s own `graders` have no judge, grounding or hallucination grader to calibrate.',
      suite.source.at(['graders']),
    );
  const chosen = judges.filter(({ grader }) => name === undefined || grader.name === name);
  if (!chosen.length)
    throw new ConfigError(
      `the suite has no judge "${name ?? ''}". ${suggestion(
        name ?? '',
        judges.map(({ grader }) => grader.name),
      )}`,
    );
  const rows = readRows(file, { columns: Object.keys(labelled.shape), mostBytes: limits.caseFileBytes }).map(
    ({ value, at }) => ({
      ...validate(labelled, { value: isTable(file) ? typedCells(value as JsonObject, at()) : value, at }),
      line: at().line,
    }),
  );
  // A labelled row is one answer, whichever step the judge looks at in a run.
  const grader = new TraceGrader(
    suite,
    signal,
    1,
    chosen.map((each) => ({ ...each, grader: { ...each.grader, step: undefined, required: true } })),
  );
  const result = {
    confusion: { tp: 0, fp: 0, fn: 0, tn: 0 },
    disagreements: [] as Calibration['disagreements'],
    errors: [] as Calibration['errors'],
  };
  try {
    await grader.check();
    const verdicts = await pLimit(suite.settings.concurrency).map(
      rows,
      async ({ line, id = `line ${line ?? 1}`, input, output, context, toolCalls, pass, ...known }) => {
        return {
          line,
          id,
          pass,
          output,
          ...(await grader.grade({ id, input, reply: readReply({ output, context, toolCalls }) }, known)),
        };
      },
    );
    for (const { line, id, pass, output, status, grades } of verdicts) {
      const reason = grades.map((grade) => grade.reason).join(' ');
      if (status !== 'pass' && status !== 'fail') {
        result.errors.push({
          line,
          id,
          reason: reason || grader.redact(grader.session.stopper.findings(true).at(-1)?.message ?? 'not graded'),
        });
        continue;
      }
      const judge = status === 'pass';
      result.confusion[judge ? (pass ? 'tp' : 'fp') : pass ? 'fn' : 'tn']++;
      if (judge !== pass)
        result.disagreements.push({
          line,
          id,
          label: pass,
          judge,
          output: clip(JSON.stringify(grader.redact(output)), 300),
          reason,
        });
    }
  } finally {
    grader.session.close();
  }
  return {
    graders: chosen.map((each) => each.grader.name),
    rows: rows.length,
    ...result,
    ...measureKappa(result.confusion),
  };
}
