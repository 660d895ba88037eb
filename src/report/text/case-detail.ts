import { describeHttpRequest } from '../../formats/http-request.js';
import { asText } from '../../io/json.js';
import { clip, count, duration } from '../../io/text.js';
import type { Reply } from '../../schema/reply.js';
import type { CaseResult } from '../../schema/results.js';
import type { Grade, TrialRecord } from '../../schema/trial.js';
import { baselineTally, tally, toolPath } from '../case-lists.js';
import { oneLine, printable } from '../escape.js';
import { paragraphs } from './terminal.js';

const MAX_VALUE_LENGTH = 4000;

export const labelled = (label: string, value: unknown, most = MAX_VALUE_LENGTH): string[] =>
  value === undefined || value === ''
    ? []
    : [
        `  ${`${label} `.padEnd(9)}${printable(clip(asText(value), most))
          .trimEnd()
          .replaceAll('\n', `\n${' '.repeat(11)}`)}`,
      ];

export const gradeLines = (grades: Grade[]): string[] =>
  grades.flatMap(({ name, pass, reason, step }) =>
    labelled(
      pass === null ? 'error' : pass ? 'pass' : 'FAIL',
      `${name === 'pass' ? 'the agent’s own verdict' : name}${step ? ` at the step of ${step}` : ''}${reason ? `: ${reason}` : ''}`,
    ),
  );

const singleReplyLines = (reply: Reply | undefined, label: string): string[] => [
  ...(reply?.steps ?? []).flatMap(({ agent, output }) => labelled('step', `${agent}: ${clip(asText(output), 300)}`)),
  ...(reply?.toolCalls ?? []).flatMap(({ name, args, result, error, seconds }) =>
    labelled(
      'tool',
      `${name}(${clip(asText(args), 300)}) → ${error === undefined ? '' : 'error: '}${clip(oneLine(asText(error ?? result)), 300) || '?'}${seconds === undefined ? '' : ` (${duration(seconds)})`}`,
    ),
  ),
  ...(reply?.injected ?? []).flatMap(({ tool, kind, text }) =>
    labelled('injected', `${tool}, ${kind}: ${clip(text, 300)}`),
  ),
  ...(reply?.requests ?? []).flatMap((request) =>
    labelled('request', `${clip(describeHttpRequest(request), 300)} → ${request.status ?? 'no answer'}`),
  ),
  ...(reply?.earlier ?? []).flatMap((text) => labelled('said', text)),
  ...labelled(label, reply?.output),
];

export const replyLines = (reply: Reply | undefined): string[] =>
  reply?.turns?.flatMap((turn, index) => [
    `  Turn ${index + 1}`,
    ...labelled('user', turn.input),
    ...singleReplyLines(turn, 'agent'),
  ]) ?? singleReplyLines(reply, 'output');

const endings = { user: 'by the user', maxTurns: 'at `maxTurns`', script: 'with the script' };

/** One case with its trials. Trials that went the same way are told once. */
export function caseDetail(item: CaseResult, trials: TrialRecord[]): string {
  const told = new Map<string, TrialRecord[]>();
  for (const trial of trials) {
    const lines = [
      ...replyLines(trial.reply),
      ...labelled('ended', trial.endedBy && endings[trial.endedBy]),
      ...labelled(
        'review',
        trial.simulator?.discarded
          ? `the user left its brief in ${count(trial.simulator.discarded, 'conversation')}: ${trial.unfaithful ?? 'this is the next attempt.'}`
          : undefined,
      ),
      ...gradeLines(trial.grades),
      ...labelled(
        'changed',
        trial.missed && `the model's ${trial.missed.where}: "${trial.missed.before}" → "${trial.missed.after}"`,
      ),
      ...labelled('trace', trial.reply?.traceId),
      ...labelled('error', trial.error),
      ...labelled('diff', trial.diff),
      ...labelled('log', trial.log, Infinity),
    ].join('\n');
    told.set(lines, [...(told.get(lines) ?? []), trial]);
  }
  const sections = [...told].map(([lines, same]) => {
    const { status = '', seconds = 0, tokens = null } = same[0] ?? {};
    return `${same.length > 1 ? 'Trials' : 'Trial'} ${same.map(({ trial }) => trial).join(', ')}: ${status}, ${duration(seconds)}${tokens === null ? '' : `, ${count(tokens, 'token')}`}\n${lines}`;
  });
  const head = [
    oneLine(
      `${item.id} (${item.category}): ${item.change}, passed ${tally(item)}${item.baseline ? `; the baseline passed ${baselineTally(item)}` : ''}`,
    ),
    ...labelled('file', item.file && `${item.file}:${item.line ?? 1}`),
    ...labelled('input', item.input),
    ...labelled('baseline', item.baseline?.tools && `went ${toolPath(item.baseline.tools)}`),
    ...labelled('holdout', item.hidden && 'withheld. Run with --reveal-holdout to see it.'),
  ];
  return paragraphs([head.join('\n'), ...sections]);
}
