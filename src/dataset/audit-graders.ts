import pLimit from 'p-limit';
import { readReply } from '../formats/reply.js';
import { checkGraders } from '../graders/check-graders.js';
import { graderTypes } from '../graders/types.js';
import { ConfigError, errorMessage } from '../io/errors.js';
import { asList, asText } from '../io/json.js';
import { clip, listed } from '../io/text.js';
import { gradeTrial } from '../run/grade/grade-trial.js';
import { openSession, type TrialContext } from '../run/session/session.js';
import { needsWorkspace } from '../run/ask/workspace.js';
import { type Case, type Grader, WITHHELD } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import type { Suite } from '../schema/suite.js';
import type { Grade } from '../schema/trial.js';
import { listCommands, splitReference, tryCommands } from './audit-commands.js';
import { type AuditFinding, fault, warning } from './audit-finding.js';
import { findOtherAnswers, type OtherAnswer } from './audit-other-answers.js';

const emptyReply: Reply = { output: '', toolCalls: [], skills: [], tokens: 0, cost: 0 };

/** Needs neither a model nor the place where an agent ran. */
const isFree = ({ type, judged }: Grader): boolean => !judged && !graderTypes[type]?.live;

/** Says what must not happen, so saying nothing rightly satisfies it. */
const isProhibition = ({ type, not, safety, options }: Grader): boolean =>
  not ||
  safety ||
  type === 'limit' ||
  (type === 'tools' && (!asList(options.calls).length || options.match === 'only'));

/** A grader's reason may quote any part of its case. */
const detail = ({ bank }: Case, text: string): string => (bank === 'holdout' ? `the reason is ${WITHHELD}.` : text);

async function referenceFaults(
  suite: Suite,
  item: Case,
  commands: Grader[],
  context: TrialContext,
): Promise<AuditFinding[]> {
  try {
    const { reply: written, solution } = splitReference(item, suite);
    const reply = written === undefined ? undefined : readReply(written);
    const free = item.graders.filter((grader) => grader.required && isFree(grader));
    // A reply alone does not change the files that most checks look at.
    const checks = commands.filter(
      ({ options }) =>
        solution !== undefined || !needsWorkspace(item, suite) || asText(options.cmd).includes('AGENT_EVALS_REPLY'),
    );
    const grades = [
      ...(reply ? await gradeTrial(suite, item, { reply, seconds: 0 }, context, { graders: free }) : []),
      ...(checks.length
        ? await tryCommands(suite, item, checks, { reply: reply ?? emptyReply, solution }, context)
        : []),
    ];
    const failed = grades.find(({ pass }) => pass === false);
    if (failed) throw new Error(`\`${failed.name}\`: ${clip(failed.reason ?? '', 300)}`);
    return [];
  } catch (error) {
    return [
      fault(
        'reference',
        item,
        `the graders of ${item.id} reject its own \`reference\`: ${detail(item, errorMessage(error))}`,
      ),
    ];
  }
}

async function untouchedFaults(
  suite: Suite,
  item: Case,
  commands: Grader[],
  context: TrialContext,
): Promise<AuditFinding[]> {
  if (!commands.length) return [];
  let grades: Grade[];
  try {
    grades = await tryCommands(suite, item, commands, { reply: emptyReply }, context);
  } catch (error) {
    return [fault('setup', item, `the workspace of ${item.id} cannot be made: ${detail(item, errorMessage(error))}`)];
  }
  // The agent may be meant to write the missing program, and then only a reference can show that the check works.
  const missing = grades.find(
    ({ pass, reason = '' }) => pass === null || (item.reference === undefined && /\bcode 127\b/.test(reason)),
  );
  if (missing)
    return [
      warning(
        'untouched',
        item,
        `a shell check of ${item.id} could not be run: ${detail(item, clip(missing.reason ?? '', 300))}`,
      ),
    ];
  if (commands.every(isProhibition) || !grades.every(({ pass }) => pass)) return [];
  const others = item.graders.filter(
    (grader) => grader.required && !commands.includes(grader) && !isProhibition(grader),
  );
  const message = `the shell checks of ${item.id} all pass before the agent has done anything. Add one that only finished work passes.`;
  return [
    others.length
      ? warning(
          'untouched',
          item,
          `${message} Until then the case rests on ${listed(others.map(({ name }) => `\`${name}\``))}.`,
        )
      : fault('untouched', item, message),
  ];
}

async function findFaults(
  suite: Suite,
  item: Case,
  others: () => OtherAnswer[],
  runsCommands: boolean,
  context: TrialContext,
): Promise<AuditFinding[]> {
  const required = item.graders.filter((grader) => grader.required);
  const grade = (reply: Reply) =>
    gradeTrial(suite, item, { reply, seconds: 0 }, context, { graders: required.filter(isFree) });
  const commands = runsCommands ? listCommands(item) : [];
  const findings = await untouchedFaults(suite, item, commands, context);
  if (item.reference !== undefined && !findings.some(({ rule }) => rule === 'setup'))
    findings.push(...(await referenceFaults(suite, item, commands, context)));
  const answerExpected =
    item.expected === undefined ? !required.every(isProhibition) : asText(item.expected).trim() !== '';
  if (!answerExpected || !required.length || !required.every(isFree)) return findings;
  const accepts = async (reply: Reply) => (await grade(reply)).every(({ pass }) => pass);
  if (await accepts(emptyReply)) {
    const message = `the graders of ${item.id} accept an empty reply. Add one that only a real answer passes.`;
    return [...findings, fault('empty', item, message)];
  }
  for (const { id, reply } of others()) {
    const message = `the graders of ${item.id} accept the right answer of ${id}, which expects something else. Make them stricter, so that they tell the two apart.`;
    if (await accepts(reply)) return [...findings, warning('lenient', item, message)];
  }
  return findings;
}

/** Tries each case's code graders and shell checks on a reply that they must accept, and on some that they must not. */
export async function graderFaults(
  suite: Suite,
  cases: Case[],
  signal: AbortSignal,
  runsCommands: boolean,
): Promise<AuditFinding[]> {
  const { stopper, createContext, close } = openSession(suite, signal);
  try {
    await checkGraders(
      cases.flatMap(({ graders }) => graders.filter(isFree)),
      suite,
      createContext(),
    );
    const findings = await pLimit(suite.settings.concurrency).map(cases, (item, index) => {
      const stop = (reason: string) => {
        stopper.stop(
          item.bank === 'holdout' ? `a grader of ${item.id} cannot be used: ${detail(item, reason)}` : reason,
        );
      };
      const others = () => findOtherAnswers(suite, cases, index);
      return stopper.stopped ? [] : findFaults(suite, item, others, runsCommands, { ...createContext(), stop });
    });
    signal.throwIfAborted();
    if (stopper.reason) throw new ConfigError(stopper.reason, suite.source.at(['graders']));
    return findings.flat();
  } finally {
    close();
  }
}
