import type { TrialRecord } from '../../../schema/trial.js';
import type { PageCase } from '../page-case.js';
import { type Child, el } from './element.js';

export function trialView(item: PageCase, number: number, trial: TrialRecord | undefined): Child[] {
  const text = (value: unknown, indent = 2) =>
    typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value, null, indent);
  const block = (value: unknown) => text(value) !== '' && el('pre', '', text(value));
  const section = (title: string, ...body: Child[]) => {
    const content = el('div', '', body);
    return content.hasChildNodes() && [el('h4', '', title), content];
  };
  const folded = (title: string, className: string, ...body: Child[]) =>
    el('details', '', el('summary', className, title), body);

  const paths = (before: string[], now: string[]) => {
    const rows = Array.from({ length: Math.max(before.length, now.length) }, (_, index) => [before[index], now[index]]);
    const fork = rows.findIndex(([a, b]) => a !== b);
    const cells = (names: (string | undefined)[], index: number) =>
      names.map((name) => el('td', '', index === fork ? el('mark', '', name ?? 'ended') : name));
    const header = el('thead', '', el('tr', '', el('th', '', 'Baseline'), el('th', '', 'This trial')));
    return (
      rows.length > 0 &&
      el(
        'table',
        'paths',
        header,
        el(
          'tbody',
          '',
          rows.map((names, index) => el('tr', '', cells(names, index))),
        ),
      )
    );
  };
  const message = (raw: unknown) => {
    const { role, type, content, tool_calls: calls } = Object(raw) as Record<string, unknown>;
    const parts = [content ?? (calls ? [] : raw), calls ?? []].flat().map((part) => {
      const { text: words, function: call } = Object(part) as {
        text?: string;
        function?: { name: string; arguments: string };
      };
      return block(words ?? (call ? `→ ${call.name}(${call.arguments})` : part));
    });
    const who = text(role ?? type);
    return who === 'system' || who === 'tool'
      ? folded(`${who}: ${text(content, 0).slice(0, 200)}`, 'quiet', parts)
      : [el('p', 'quiet', who), parts];
  };
  const diff = (patch: string) =>
    el(
      'pre',
      '',
      patch
        .split('\n')
        .map((line) => el('div', line.startsWith('+') ? 'pass' : line.startsWith('-') ? 'fail' : '', line || ' ')),
    );

  const head = [
    el('h3', '', `${item.id} · trial ${number}`),
    el('p', 'quiet', [item.category, item.place].filter(Boolean).join(' · ')),
  ];
  if (!trial)
    return [
      head,
      section('What failed', block(item.why)),
      section('Input', block(item.input)),
      el('p', 'quiet', 'This transcript did not fit in the page. trials.jsonl has it.'),
    ];
  const { reply, status, grades } = trial;
  const usage = [
    `${trial.seconds} s`,
    trial.tokens !== null && `${trial.tokens} tokens`,
    trial.model,
    !trial.planned && 'run to confirm',
  ]
    .filter(Boolean)
    .join(' · ');
  return [
    head,
    el('p', '', el('strong', status, status), ` · ${usage}`),
    section('Error', block(trial.error)),
    section(
      'Grades',
      grades.map(({ name, pass, reason, step }) =>
        el(
          'p',
          '',
          el(
            'strong',
            pass ? 'pass' : pass === null ? 'error' : 'fail',
            `${pass ? '✓' : pass === null ? '!' : '✗'} ${name}`,
          ),
          step && ` at ${step}`,
          reason && `: ${reason}`.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el('code', '', part) : part)),
        ),
      ),
    ),
    section(
      'Tool path',
      item.path &&
        status !== 'pass' &&
        reply?.toolCalls &&
        paths(
          item.path,
          reply.toolCalls.map(({ name }) => name),
        ),
    ),
    section('Input', block(item.input)),
    section('Output', block(reply?.output)),
    section(
      'Tool calls',
      reply?.toolCalls?.map(({ name, args, result, error }) =>
        folded(`${name}(${text(args, 0).slice(0, 200)})`, error ? 'fail' : '', block(args), block(error ?? result)),
      ),
    ),
    section(
      'Steps',
      reply?.steps?.map(({ agent, ...step }) =>
        folded(`${agent}: ${text(step.output, 0).slice(0, 200)}`, '', block(step)),
      ),
    ),
    section('Diff', trial.diff && diff(trial.diff)),
    section('Conversation', reply?.messages?.map(message)),
    section('Context', reply?.context?.map(block)),
    section('State', block(reply?.state)),
    section('Log', block(trial.log)),
  ];
}
