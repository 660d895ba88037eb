import { describe, expect, test } from 'vitest';
import { requestOf } from '../support/model-request.js';
import { chat, compareRuns, systemOf } from './run.js';

const texts = (changes) => changes.map(({ before, after, moved }) => (moved ? ['moved', after] : [before, after]));
const compare = (old, now, settings?) => compareRuns({ a: [old] }, { a: [now] }, settings);
const lines = (...all) => all.join('\n');
const tool = (name, description = 'x') => ({ type: 'function', function: { name, description } });

describe('system text', () => {
  const section = (name, size) =>
    lines(`## ${name}`, ...Array.from({ length: size }, (_, n) => `${name} rule ${n} applies.`));
  const [tone, refunds, tools] = [section('Tone', 3), section('Refunds', 150), section('Tools', 150)];

  test.each([
    ['nothing where it is the same', 'Be kind.', 'Be kind.', []],
    [
      'one sentence of a long line',
      'Be kind. Refund in 30 days. Say why.',
      'Be kind. Refund in 60 days. Say why.',
      [['Refund in 30 days.', 'Refund in 60 days.']],
    ],
    [
      'each of two lines that touch',
      'Be very kind.\nRefund in 30 days.',
      'Be very brief.\nRefund in 60 days.',
      [
        ['Be very kind.', 'Be very brief.'],
        ['Refund in 30 days.', 'Refund in 60 days.'],
      ],
    ],
    [
      'an added line whole',
      'Be kind.',
      'Be kind.\n\n1. Ask first, e.g. By mail. Then act.',
      [['', '1. Ask first, e.g. By mail. Then act.']],
    ],
    ['a removed line', 'Be kind.\nNever guess.\nSay why.', 'Be kind.\nSay why.', [['Never guess.', '']]],
    ['a line that took another’s place', 'A\nNever guess.\nB', 'A\nSay why.\nB', [['Never guess.', 'Say why.']]],
    [
      'the edit of the likelier of two lines',
      'Refund lamps in 30 days.\nRefund rugs in 10 days.',
      'Refund rugs in 20 days.',
      [
        ['Refund lamps in 30 days.', ''],
        ['Refund rugs in 10 days.', 'Refund rugs in 20 days.'],
      ],
    ],
    [
      'a sentence of Japanese',
      '丁寧に。返金は30日以内。理由を言う。',
      '丁寧に。返金は60日以内。理由を言う。',
      [['返金は30日以内。', '返金は60日以内。']],
    ],
    [
      'a change of spacing',
      'Be kind.\nSay why.',
      'Be kind.\n\nSay why.',
      [['Be kind.\nSay why.', 'Be kind.\n\nSay why.']],
    ],
    [
      'a moved section once',
      [tone, refunds, tools].join('\n\n'),
      [refunds, tools, tone].join('\n\n'),
      [['moved', tone]],
    ],
    [
      'a moved section, and apart from it an edit within it',
      lines(tone, refunds),
      lines(refunds, tone.replace('1 applies', '1 lapses')),
      [
        ['moved', tone.replace('1 applies', '1 lapses')],
        ['Tone rule 1 applies.', 'Tone rule 1 lapses.'],
      ],
    ],
  ])('lists %s', (_, old, now, expected) => {
    expect(texts(compare(chat(old), chat(now)).of('a'))).toEqual(expected);
  });

  test('is the same when it is only split into blocks', () => {
    const blocks = [
      { type: 'text', text: 'Be kind.', cache_control: {} },
      { type: 'text', text: 'Say why.' },
    ];
    expect(compare(requestOf({ system: 'Be kind.\nSay why.' }), requestOf({ system: blocks })).of('a')).toEqual([]);
  });

  test('that is restored goes to its own message, and the others stay where they are', () => {
    const sent = (first, last) =>
      chat('', {
        messages: [
          { role: 'system', content: first },
          { role: 'user', content: 'Hi' },
          { role: 'system', content: last },
        ],
      });
    const old = sent('Be kind.', 'Never guess.\nSay why.');
    expect(compare(old, sent('Be kind.', 'Say why.')).undo('a').sent[0].body.text).toBe(old.body.text);
  });
});

test('each tool, the model and each setting is a change, and what refers to the conversation is none', () => {
  const old = chat('A', {
    tools: [tool('a'), tool('b'), tool('c'), tool('d')],
    temperature: 0,
    previous_response_id: '1',
  });
  const now = chat('A', {
    tools: [tool('d'), tool('a', 'y'), tool('c'), tool('e')],
    model: 'n',
    seed: 1,
    stream: true,
    user: 'u',
  });
  expect(
    compare(old, now)
      .of('a')
      .map(({ where }) => where),
  ).toEqual([
    ...['model', 'setting `seed`', 'definition of `a`', 'definition of `e`'],
    ...['setting `temperature`', 'definition of `b`', 'order of the tools'],
  ]);
});

describe('text that differs from case to case', () => {
  const prompt = (name, { label = 'Customer', days = 30, more = [] } = {}) => [
    chat(lines('You help a shop.', `${label}: ${name}`, 'Be kind.', `Refund in ${days} days.`, ...more, 'Say why.')),
  ];
  const then = { a: prompt('Ann'), b: prompt('Bob') };

  test('is no change in a new case, and stays when the rest is undone', () => {
    const run = compareRuns(then, { c: prompt('Cy', { days: 60 }) });
    expect(texts(run.of('c'))).toEqual([['Refund in 30 days.', 'Refund in 60 days.']]);
    expect(systemOf(run.undo('c').sent[0])).toBe(systemOf(prompt('Cy')[0]));
  });

  test('leaves one edit of the template with one id', () => {
    const edited = (name) => prompt(name, { label: 'Client', more: [`Greet ${name} by name.`] });
    const run = compareRuns(then, { a: edited('Ann'), b: edited('Bob') });
    expect(run.of('a')).toHaveLength(2);
    expect(run.of('b').map(({ id }) => id)).toEqual(run.of('a').map(({ id }) => id));
    expect(systemOf(run.undo('b', run.of('a')).sent[0])).toBe(systemOf(then.b[0]));
  });

  test('does not hide a line beside it that the other cases got too', () => {
    const added = (name) => [chat(systemOf(prompt(name)[0]).replace('Be kind.', 'Never guess.\nBe kind.'))];
    expect(texts(compareRuns(then, { a: added('Ann'), c: added('Cy') }).of('c'))).toEqual([['', 'Never guess.']]);
  });

  test('or from trial to trial is no change', () => {
    const at = (time, days) => prompt('Ann', { days, more: [`It is ${time}.`] });
    const run = compareRuns({ a: [at('9:01', 30), at('9:02', 30)] }, { a: [at('11:30', 60), at('11:31', 60)] });
    expect(texts(run.of('a'))).toEqual([['Refund in 30 days.', 'Refund in 60 days.']]);
  });
});

describe('an agent with several prompts', () => {
  const policy = lines('You work for a shop.', 'Be kind.', 'Never guess.', 'Keep it short.');
  const guard = (word = 'rude') => chat(`Say whether the message is ${word}.\nAnswer yes or no.`, { model: 'small' });
  const router = (more = '') => chat(`Choose billing or refunds.${more}`);
  const billing = chat(lines(policy, 'Explain each charge.'), { tools: [tool('invoice')] });
  const refunds = (days = 30) => chat(lines(policy, `Refund in ${days} days.`), { tools: [tool('refund')] });

  test('has each request paired with its counterpart, in whatever order they come', () => {
    const old = [guard(), router(), refunds()];
    const run = compareRuns({ a: old }, { a: [router(), guard('unsafe'), refunds(60)] });
    expect(run.of('a').map(({ after }) => after)).toEqual(['Say whether the message is unsafe.', 'Refund in 60 days.']);
    expect(run.undo('a').sent.map(systemOf)).toEqual([old[1], old[0], old[2]].map(systemOf));
  });

  test('shows no change in a sub-agent that only another case used to reach', () => {
    const then = { a: [router(), billing], b: [router(), refunds()] };
    const run = compareRuns(then, { a: [router('\nPrefer refunds.'), refunds()] });
    expect(texts(run.of('a'))).toEqual([['', 'Prefer refunds.']]);
  });

  test('shows that a case now begins with another case’s prompt', () => {
    const run = compareRuns({ a: [billing], b: [refunds()] }, { a: [refunds()] });
    expect(run.of('a')[0]).toMatchObject({ before: 'Explain each charge.', after: 'Refund in 30 days.' });
  });

  test('has a new prompt listed, and never turned into another', () => {
    const run = compareRuns({ a: [router()] }, { a: [guard(), router()] });
    expect(run.of('a')).toMatchObject([
      { where: 'list of prompts', cannotUndo: 'the default branch makes no such request' },
    ]);
    expect(run.undo('a')).toEqual({ sent: [guard(), router()], missed: run.of('a') });
  });

  test('has a prompt that was written anew paired with the one that is gone', () => {
    const run = compareRuns({ a: [router(), billing] }, { a: [chat('Pick a team!'), billing] });
    expect(texts(run.of('a'))).toEqual([['Choose billing or refunds.', 'Pick a team!']]);
  });

  test('tells of a change that a trial never came to', () => {
    const run = compareRuns({ a: [router(), refunds()] }, { a: [router(), refunds(60)] });
    expect(run.undo('a', run.of('a'), [router()]).missed).toEqual(run.of('a'));
  });
});

describe('masked and redacted text', () => {
  const ignore = [/\d{4}-\d\d-\d\d/g];
  const redact = (text) => text.replace(/hunter\d|BEGIN\n.*\nEND/g, '[redacted]');

  test('is no change, and is sent as it is now when the rest is undone', () => {
    const prompt = (n, days) =>
      chat(`Today is 2026-01-0${n}. Use hunter${n}.\nBEGIN\nk${n}\nEND\nRefund in ${days} days.`);
    const run = compare(prompt(1, 30), prompt(2, 60), { ignore, redact });
    expect(texts(run.of('a'))).toEqual([['Refund in 30 days.', 'Refund in 60 days.']]);
    expect(systemOf(run.undo('a').sent[0])).toBe(systemOf(prompt(2, 30)));
  });

  test('is a change if somebody wrote it', () => {
    const run = compare(chat('Ends on 2026-01-01.'), chat('Ends on 2027-01-01.'), { ignore, isWritten: () => true });
    expect(systemOf(run.undo('a').sent[0])).toBe('Ends on 2026-01-01.');
  });

  test.each([
    [/masks/, chat('On 2026-01-01 be kind.'), chat('On 2026-01-02 be brief.')],
    [/secret/, chat('Use hunter2 now.'), chat('Use hunter2 later.')],
    [/secret/, chat('A', { tools: [tool('a', 'hunter2')] }), chat('A')],
    [/signed/, chat('Be kind.'), chat('Be brief.', {}, { headers: { authorization: 'AWS4-HMAC-SHA256 x' } })],
    [
      /another API/,
      chat('A', { max_tokens: 1 }),
      requestOf({ model: 'm', instructions: 'A' }, { path: '/v1/responses' }),
    ],
    [/another provider/, chat('A'), chat('A', { model: 'n' }, { upstream: new URL('http://localhost:1') })],
  ])('says why a change cannot be undone: %s', (reason, old, now) => {
    const run = compare(old, now, { ignore, redact });
    expect(run.of('a')).toMatchObject([{ cannotUndo: expect.stringMatching(reason) }]);
    expect(JSON.stringify(run.of('a'))).not.toContain('hunter');
    expect(run.undo('a')).toEqual({ sent: [now], missed: run.of('a') });
  });
});

test('a trial with changes undone adds nothing to the list', () => {
  const run = compare(chat('Be kind.\nA'), chat('Be brief.\nA'));
  const before = run.of('a');
  run.undo('a', before, [chat('Be brief.\nA\nSomething else.')]);
  expect(run.of('a')).toEqual(before);
});
