import pLimit from 'p-limit';
import { readReply } from '../formats/reply.js';
import { checkGraders } from '../graders/check-graders.js';
import { graderTypes } from '../graders/types.js';
import { ConfigError, errorMessage } from '../io/errors.js';
import { asList, asText } from '../io/json.js';
import { clip } from '../io/text.js';
import { gradeTrial } from '../run/grade-trial.js';
import { openSession, type TrialContext } from '../run/session.js';
import type { Case, Grader } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import type { Suite } from '../schema/suite.js';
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

async function findFaults(suite: Suite, item: Case, context: TrialContext): Promise<AuditFinding[]> {
  const required = item.graders.filter((grader) => grader.required);
  const grade = (reply: Reply) =>
    gradeTrial(suite, item, { reply, seconds: 0 }, context, { graders: required.filter(isFree) });
  const findings: AuditFinding[] = [];
  if (item.reference !== undefined) {
    try {
      const failed = (await grade(readReply(item.reference))).find(({ pass }) => pass === false);
      if (failed) throw new Error(`\`${failed.name}\`: ${clip(failed.reason ?? '', 300)}`);
    } catch (error) {
      findings.push(
        fault('reference', item, `the graders of ${item.id} reject its own \`reference\`: ${errorMessage(error)}`),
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
  const { stopper, createContext, close } = openSession(suite, signal);
  try {
    await checkGraders(
      cases.flatMap(({ graders }) => graders.filter(isFree)),
      suite,
      createContext(),
    );
    const findings = await pLimit(suite.settings.concurrency).map(cases, (item) =>
      stopper.stopped ? [] : findFaults(suite, item, createContext()),
    );
    signal.throwIfAborted();
    if (stopper.reason) throw new ConfigError(stopper.reason, suite.source.at(['graders']));
    return findings.flat();
  } finally {
    close();
  }
}
