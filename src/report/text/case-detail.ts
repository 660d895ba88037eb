import { asText } from '../../io/json.js';
import { clip, count, duration } from '../../io/text.js';
import type { Reply } from '../../schema/reply.js';
import type { CaseResult } from '../../schema/results.js';
import type { Grade, TrialRecord } from '../../schema/trial.js';
import { describeBefore, type ShownChange, tally, toolPath } from '../case-lists.js';
import { oneLine, printable } from '../escape.js';
import { listEvents } from '../events.js';
import type { ChatEvent } from '../html/page-data.js';
import { type Faults, faultsAt, findFaults, placeKey } from '../places.js';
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

const short = (text = ''): string => clip(text, 300);

const faultLines = (grades: Grade[], where: string): string[] =>
  labelled('^^^^', grades.length ? `${grades.map(({ name }) => name).join(', ')} failed ${where}` : undefined);

function eventLines(event: ChatEvent): string[] {
  const { kind, name = '', text, result, failed, seconds, input, context, turn, places = [] } = event;
  if (kind === 'step')
    return [
      ...labelled('step', `${name}: ${short(text) || '(no output)'}`),
      ...labelled(' input', input, 300),
      ...(context ?? []).flatMap((passage) => labelled(' context', passage, 300)),
    ];
  if (kind === 'request')
    return labelled(
      'request',
      `${short(name.replace(/ https?:\/\//, ' ') + (text && ` with ${text}`))} → ${result?.replace('status ', '') ?? ''}`,
    );
  if (kind === 'user') return labelled('user', text);
  if (kind === 'agent')
    return labelled(places.includes(placeKey({ turn, output: true })) ? (turn ? 'agent' : 'output') : 'said', text);
  return labelled(
    `${event.inStep ? ' ' : ''}${kind === 'call' ? 'tool' : 'asked'}`,
    `${name}(${short(text)}) → ${failed ? 'error: ' : ''}${short(oneLine(result ?? '')) || '?'}${seconds === undefined ? '' : ` (${duration(seconds)})`}`,
  );
}

/** What happened, with a mark under whatever a grade in `faults` points at. */
export const replyLines = (reply: Reply | undefined, faults?: Faults): string[] =>
  listEvents({ reply }).flatMap((event, index, events) => {
    const { turn, injected, places } = event;
    const opensTurn = turn !== undefined && turn !== events[index - 1]?.turn;
    return [
      ...(opensTurn ? [`  Turn ${turn}`, ...faultLines(faultsAt(faults, [placeKey({ turn })]), 'in this turn')] : []),
      ...eventLines(event),
      ...faultLines(faultsAt(faults, places), event.kind === 'step' ? 'in this step' : 'here'),
      ...labelled('injected', injected && `${injected.tool}, ${injected.kind}: ${short(injected.text)}`),
    ];
  });

const endings = { user: 'by the user', maxTurns: 'at `maxTurns`', script: 'with the script' };

/** One case with its trials. Trials that went the same way are told once. */
export function caseDetail(item: CaseResult, trials: TrialRecord[], change: ShownChange = item.change): string {
  const counts = (name: string) => item.graders.find((grader) => grader.name === name)?.required ?? true;
  const before = describeBefore(item);
  const told = new Map<string, TrialRecord[]>();
  for (const trial of trials) {
    const lines = [
      ...replyLines(trial.reply, findFaults(trial.grades, counts)),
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
      ...labelled('diff', trial.diff === '' ? 'the agent changed no file' : trial.diff),
      ...labelled('log', trial.log, Infinity),
    ].join('\n');
    told.set(lines, [...(told.get(lines) ?? []), trial]);
  }
  const sections = [...told].map(([lines, same]) => {
    const { status = '', seconds = 0, tokens = null } = same[0] ?? {};
    return `${same.length > 1 ? 'Trials' : 'Trial'} ${same.map(({ trial }) => trial).join(', ')}: ${status}, ${duration(seconds)}${tokens === null ? '' : `, ${count(tokens, 'token')}`}\n${lines}`;
  });
  const head = [
    oneLine(`${item.id} (${item.category}): ${change}, passed ${tally(item)}${before ? `; ${before}` : ''}`),
    ...labelled('file', item.file && `${item.file}:${item.line ?? 1}`),
    ...labelled('input', item.input),
    ...labelled('baseline', item.baseline?.tools && toolPath(item.baseline.tools)),
    ...labelled('holdout', item.hidden && 'withheld. Run with --reveal-holdout to see it.'),
  ];
  return paragraphs([head.join('\n'), ...sections]);
}
