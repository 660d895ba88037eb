import pLimit from 'p-limit';
import { readReply } from '../formats/reply.js';
import { gradeReply } from '../graders/grade-reply.js';
import { graderTypes } from '../graders/types.js';
import type { Case, Grader } from '../records/case.js';
import { ConfigError, messageOf } from '../records/errors.js';
import { asList, asText } from '../records/json.js';
import type { Reply } from '../records/reply.js';
import type { Suite } from '../records/suite.js';
import { clip } from '../records/text.js';
import { Budget } from '../run/budget.js';
import { Grading } from '../run/grading.js';
import { type AuditFinding, fault } from './audit-finding.js';

const emptyReply: Reply = { output: '', toolCalls: [], skills: [], tokens: 0, cost: 0 };

/** Needs neither a model nor the place where an agent ran. */
const isFree = ({ type, judged }: Grader): boolean => !judged && !graderTypes[type]?.live;

/** Says what must not happen, so saying nothing rightly satisfies it. */
const isProhibition = ({ type, not, safety, options }: Grader): boolean =>
  not ||
  safety ||
  type === 'limit' ||
  (type === 'tools' && (!asList(options.calls).length || options.match === 'only'));

async function faultsOf(item: Case, grading: Grading): Promise<AuditFinding[]> {
  const required = item.graders.filter((grader) => grader.required);
  const grade = (reply: Reply) =>
    gradeReply(required.filter(isFree), { case: item, input: item.input, reply, seconds: 0 }, grading.context([]));
  const findings: AuditFinding[] = [];
  if (item.reference !== undefined) {
    try {
      const failed = (await grade(readReply(item.reference))).find(({ pass }) => pass === false);
      if (failed) throw new Error(`\`${failed.name}\`: ${clip(failed.reason ?? '', 300)}`);
    } catch (error) {
      findings.push(
        fault('reference', item, `the graders of ${item.id} reject its own \`reference\`: ${messageOf(error)}`),
      );
    }
  }
  const answerExpected =
    item.expected === undefined ? !required.every(isProhibition) : asText(item.expected).trim() !== '';
  if (
    answerExpected &&
    required.length &&
    required.every(isFree) &&
    (await grade(emptyReply)).every(({ pass }) => pass)
  ) {
    findings.push(
      fault('empty', item, `the graders of ${item.id} accept an empty reply. Add one that only a real answer passes.`),
    );
  }
  return findings;
}

/** Tries each case's code graders on a reply that they must accept, and on one that they must not. */
export async function graderFaults(suite: Suite, cases: Case[], signal: AbortSignal): Promise<AuditFinding[]> {
  const grading = new Grading(suite, new Budget({}), signal);
  try {
    await grading.check(cases.flatMap(({ graders }) => graders.filter(isFree)));
    const findings = await pLimit(suite.settings.concurrency).map(cases, (item) =>
      grading.stopped ? [] : faultsOf(item, grading),
    );
    signal.throwIfAborted();
    if (grading.stoppedBy) throw new ConfigError(grading.stoppedBy, suite.source.at(['graders']));
    return findings.flat();
  } finally {
    grading.close();
  }
}
