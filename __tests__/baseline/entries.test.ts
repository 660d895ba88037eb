import { describe, expect, test } from 'vitest';
import { alignBaseline } from '../../src/baseline/align.js';
import { buildEntries } from '../../src/baseline/build-entries.js';
import { buildEntry } from '../../src/baseline/build-entry.js';
import { describeGrader, hashCase, hashGrader } from '../../src/baseline/identity.js';
import { isRecorded, matchEntry, tallyBaseline } from '../../src/baseline/match.js';
import { appendTrials, keepSteadyFigures } from '../../src/baseline/merge-entries.js';
import { thresholdsSchema } from '../../src/schema/thresholds.js';
import { grader } from '../support/gate-input.js';

const thresholds = thresholdsSchema.parse({});
const graders = [grader('a'), grader('b', { required: false }), grader('s', { safety: true })];
const item = (more) => ({
  id: 'x',
  category: 'c',
  bank: 'regression',
  tags: [],
  input: 'q',
  hash: 'h',
  given: 'g',
  graders,
  planned: 5,
  ...more,
});

/** Each letter is a trial: p passes, f fails `a`, o fails only the optional `b`, n leaves `b` open, c crashes, e is an error. */
function result(letters, more = {}, usage = () => ({})) {
  const trials = [...letters].map((letter, index) => ({
    trial: index + 1,
    planned: true,
    status: { f: 'fail', c: 'fail', e: 'error' }[letter] ?? 'pass',
    grades:
      letter === 'c'
        ? [{ name: 'completed', pass: false }]
        : [
            { name: 'a', pass: letter !== 'f' },
            { name: 'b', pass: letter === 'n' ? null : letter !== 'o' },
            { name: 's', pass: true },
          ],
    tokens: null,
    cost: null,
    seconds: 1,
    ...usage(index),
  }));
  return { ...item(), trials, ...more };
}
const entryOf = (...given) => buildEntry(item(), [result(...given)]);

describe('an entry', () => {
  test('numbers its trials without the errors, and only required grades and crashes fail one', () => {
    expect(entryOf('pefonc')).toMatchObject({
      passed: 3,
      trials: 5,
      optional: ['b'],
      safety: ['s'],
      graders: { a: 'a', b: 'b', s: 's' },
      hash: 'h',
      given: 'g',
    });
    expect([entryOf('pefonc').failed, entryOf('pefonc').ungraded]).toEqual([
      { completed: [5], a: [2], b: [3] },
      { b: [4] },
    ]);
    expect([entryOf('pp').failed, entryOf('pp').ungraded, entryOf('ee')]).toEqual([undefined, undefined, undefined]);
  });

  test('leaves out extra trials, another version of the case, and graders that have changed since', () => {
    expect(entryOf('pf', {}, (index) => ({ planned: !index })).trials).toBe(1);
    expect(entryOf('pp', { hash: 'other' })).toBeUndefined();
    const now = item({ graders: [{ ...graders[0], name: 'renamed' }, grader('b', { key: 'changed' })] });
    expect(buildEntry(now, [result('fo')])).toMatchObject({
      passed: 1,
      graders: { renamed: 'a' },
      failed: { renamed: [1] },
    });
    expect(Object.keys(buildEntry(now, [result('fo')]).graders)).toEqual(['renamed']);
  });

  test('has the commonest path of the passes, mean usage, and every reviewed conversation', () => {
    const paths = [['rare'], ['usual'], ['usual'], ['bad'], ['bad'], ['bad'], ['none']];
    const simulator = { conversations: 2, reviewed: 2, discarded: 1, failed: 0 };
    const entry = entryOf('pppfffe', {}, (index) => ({
      tools: paths[index],
      tokens: 10,
      overhead: { tokens: 4, cost: null },
      simulator,
    }));
    expect(entry).toMatchObject({
      tools: ['usual'],
      overhead: { tokens: 4, cost: null },
      conversations: { reviewed: 14, discarded: 7 },
    });
    expect([entry.tokens[0], entryOf('p').overhead, entryOf('p').conversations]).toEqual([10, undefined, undefined]);
  });

  test('keeps the agent’s own criteria, and leaves a crash out of mean usage', () => {
    const own = grader('own', { key: 'reply:own' });
    const entry = entryOf('pc', { graders: [...graders, own] }, (index) => ({ tokens: index ? 1 : 100 }));
    expect([entry.graders.own, entry.tokens]).toEqual(['reply:own', [100, expect.closeTo(Math.log(100))]]);
  });

  test('says where its case belongs only where that is not the default', () => {
    const placed = buildEntry(item({ bank: 'dev', tags: ['z', 'y'], quick: true, critical: true }), [result('p')]);
    expect(placed).toMatchObject({ bank: 'dev', tags: ['y', 'z'], quick: true, critical: true });
    expect(entryOf('p')).toMatchObject({ bank: undefined, tags: undefined, quick: undefined, critical: undefined });
  });
});

describe('adding trials', () => {
  test('keeps the newest ten, numbers them again, and weighs the means', () => {
    const tokens = (count) => () => ({ tokens: count });
    const joined = appendTrials(entryOf('fpfpppcp', {}, tokens(10)), entryOf('pfnp', {}, tokens(20)));
    expect([joined.passed, joined.trials, joined.failed, joined.ungraded, joined.tokens[0]]).toEqual([
      7,
      10,
      { completed: [5], a: [1, 8] },
      { b: [9] },
      14,
    ]);
    expect(appendTrials(entryOf('p'.repeat(12)), entryOf('f'))).toMatchObject({
      passed: 11,
      trials: 12,
      failed: { a: [12] },
    });
  });

  test('follows a renamed grader, and gives a grader no verdict on the side that lacks it', () => {
    const newer = buildEntry(item({ graders: [{ ...graders[0], name: 'renamed' }] }), [result('pf')]);
    expect(appendTrials(entryOf('fo'), newer)).toMatchObject({
      passed: 2,
      failed: { renamed: [1, 4], b: [2] },
      ungraded: { b: [3, 4], s: [3, 4] },
      optional: ['b'],
      safety: ['s'],
    });
  });

  test('shrinks the older conversations with their trials, and keeps what only one side measured', () => {
    const attempt = (discarded, more) => () => ({ simulator: { conversations: 1, reviewed: 1, discarded }, ...more });
    const older = entryOf('p'.repeat(10), {}, attempt(1, { tokens: 10, cost: 1, tools: ['look'] }));
    const joined = appendTrials(older, entryOf('ppppp', {}, attempt(0, { tokens: 1000 })));
    expect(joined).toMatchObject({
      conversations: { reviewed: 10, discarded: 5 },
      tokens: [505, expect.closeTo(Math.log(100))],
      cost: [1, 0],
      tools: ['look'],
    });
  });

  test('gives a grader the part that it has now', () => {
    const newer = buildEntry(item({ graders: ['a', 'b', 's'].map((name) => grader(name)) }), [result('p')]);
    expect(appendTrials(entryOf('o'), newer)).toMatchObject({ passed: 1, optional: undefined, safety: undefined });
  });

  test('keeps a figure that moved by less than a fifth of what the gate allows', () => {
    const figures = (tokens, seconds) =>
      entryOf('p', {}, () => ({ tokens, seconds, overhead: { tokens, cost: null } }));
    const kept = (...now) => {
      const { tokens, seconds, overhead } = keepSteadyFigures(figures(100, 10), figures(...now), thresholds);
      return [tokens[0], overhead.tokens, seconds[0]];
    };
    expect([kept(104, 11.5), kept(106, 12.5), kept(94, 7)]).toEqual([
      [100, 100, 10],
      [106, 106, 12.5],
      [94, 94, 7],
    ]);
  });
});

describe('recording', () => {
  const run = (id, letters, agent = 'one', usage) => ({
    run: { id },
    revisions: { agent, model: null },
    cases: [result(letters, {}, usage)],
  });
  const previous = { revisions: { agent: 'one', model: null }, runs: ['old'], cases: [entryOf('ppppp')] };
  const record = (runs, more) => buildEntries({ cases: [item()], previous, pooling: true, ...more }, runs, thresholds);
  const tally = ({ fresh, replaced }) => [fresh.get('x')?.passed, fresh.get('x')?.trials, replaced.size];

  test('adds new trials of the same agent, and neither a counted run nor a cached trial', () => {
    expect(tally(record([run('new', 'pf'), run('old', 'fff')]))).toEqual([6, 7, 0]);
    expect(tally(record([run('new', 'fp', 'one', (index) => ({ modelCalls: { cached: 1 - index } }))]))).toEqual([
      6, 6, 0,
    ]);
    expect(tally(record([run('old', 'fff')]))).toEqual([undefined, undefined, 0]);
  });

  test('replaces the entry for another agent or a new recording, but never with too few trials', () => {
    expect(
      [record([run('new', 'fffff', 'two')]), record([run('new', 'fffff')], { pooling: false })].map(tally),
    ).toEqual([
      [0, 5, 1],
      [0, 5, 1],
    ]);
    expect(() => record([run('new', 'ffff', 'two')])).toThrow('too few to gate on');
    expect(() => record([run('new', 'ppppe')], { pooling: false })).toThrow('too few to gate on');
  });

  test('takes another model, or one run of another agent among several, for another agent', () => {
    const on = (model) => ({ ...run('new', 'fffff'), revisions: { agent: 'one', model } });
    const recorded = { previous: { ...previous, revisions: { agent: 'one', model: 'm, n' } } };
    expect(['n', 'n, other'].map((model) => tally(record([on(model)], recorded)))).toEqual([
      [5, 10, 0],
      [0, 5, 1],
    ]);
    expect(tally(record([run('new', 'fff'), run('next', 'ff', 'two')]))).toEqual([0, 5, 1]);
  });

  test('goes by an entry’s own origin where it has one', () => {
    const apart = { previous: { ...previous, cases: [{ ...entryOf('ppppp'), origin: { run: 'own', agent: 'two' } }] } };
    expect(tally(record([run('own', 'fff', 'two'), run('new', 'p', 'two')], apart))).toEqual([6, 6, 0]);
    expect(tally(record([run('new', 'fffff')], apart))).toEqual([0, 5, 1]);
  });

  test('refuses to lose a required grader that the entry has', () => {
    const changing = (name) => ({
      cases: [item({ graders: graders.map((each) => (each.name === name ? { ...each, key: 'changed' } : each)) })],
    });
    expect(() => record([run('new', 'ppppp')], changing('a'))).toThrow('would lose a grader');
    expect(tally(record([run('new', 'ppppp')], changing('b')))).toEqual([5, 5, 1]);
    const added = { cases: [item({ graders: [...graders, grader('n')] })] };
    expect(tally(record([run('new', 'ppppp', 'two')], added))).toEqual([5, 5, 1]);
  });

  test('takes a new grader from new trials beside the old ones, and from counted trials in their place', () => {
    const without = {
      previous: { ...previous, cases: [buildEntry(item({ graders: [graders[0]] }), [result('ppppp')])] },
    };
    expect([run('new', 'pp'), run('old', 'ppppp')].map((each) => tally(record([each], without)))).toEqual([
      [7, 7, 0],
      [5, 5, 1],
    ]);
  });

  test('allows errors in `errorRate` of the cases that ran', () => {
    const among = (ran) => {
      const cases = Array.from({ length: 100 }, (_, index) => item({ id: `c${index}`, graders: [graders[0]] }));
      const results = cases.slice(0, ran).map(({ id }, index) => result(index ? 'ppppp' : 'e', { id }));
      return record([{ ...run('new', ''), cases: results }], { cases }).ungraded.map(({ id }) => id);
    };
    expect(among(50)).toEqual(['c0']);
    expect(() => among(49)).toThrow('1 of 49 cases had no graded trial (c0)');
  });

  test('refuses a case with only errors', () => {
    expect(() => record([run('new', 'ee')])).toThrow('one with a safety check, must be graded');
    expect(() => record([run('new', 'ee')], { cases: [item({ graders: [graders[0]] })] })).toThrow(
      '`errorRate` allows 2%',
    );
  });
});

describe('matching', () => {
  const entry = entryOf('fonpc');
  const match = (now, hash = 'h') => {
    const { shared, edited, replaced } = matchEntry(entry, hash, now);
    return [[...shared].join(' '), edited, replaced, isRecorded(entry, { hash, graders: now })];
  };

  test('pairs graders by definition and then by name, and tells an edit from an addition', () => {
    const [a, b, s] = graders;
    expect(match(graders)).toEqual(['a,a b,b s,s', false, false, true]);
    expect(match(graders, 'other')).toEqual(['a,a b,b s,s', true, false, false]);
    expect(match([{ ...a, name: 's' }, b, { ...s, name: 'a' }])).toEqual(['b,b s,a a,s', false, false, true]);
    expect(match([{ ...a, key: 'new' }, b, s])).toEqual(['b,b s,s a,a', true, false, false]);
    expect(match([a, s, grader('n')])).toEqual(['a,a s,s', false, false, false]);
    expect(match([a, b, grader('n')])).toEqual(['a,a b,b', true, true, false]);
    expect(match([a, grader('n')])).toEqual(['a,a', true, true, false]);
    expect(match([a, b])).toEqual(['a,a b,b', false, false, true]);
    expect(match([a, b, grader('n', { required: false })])).toEqual(['a,a b,b', false, false, false]);
    expect(isRecorded(undefined, item())).toBe(false);
  });

  test('counts a crash against every grader, and leaves out a trial with no verdict', () => {
    const tallies = [['a'], ['b'], ['a', 'b'], []].map((names) =>
      Object.values(tallyBaseline(matchEntry(entry, 'h', graders), names) ?? {}),
    );
    expect(tallies).toEqual([[3, 5], [2, 4], [1, 4], []]);
  });

  /** A case or an entry is written as its id, what is given, and what is expected. */
  function aligned(now, then) {
    const read = (text) =>
      text.split(' ').map(([id, given, expected]) => item({ id, given, hash: given + expected, was: id }));
    const { cases, removed } = alignBaseline({ schemaVersion: 2, cases: read(then) }, read(now));
    return [...cases.map(({ id, was }) => `${id}←${was}`).sort(), ...removed.map(({ id }) => `lost ${id}`)].join(' ');
  }

  test.each([
    ['renamed', '1Aa 2Ba', '8Aa 9Ba', '1←8 2←9'],
    ['renamed and relabelled', '1Ab', '8Aa', '1←8'],
    ['reworded', '1Ca 2Ba', '1Aa 2Ba', '1←1 2←2'],
    ['twins that swapped ids', '1Ab 2Aa', '1Aa 2Ab', '1←2 2←1'],
    ['exact twins', '1Aa 2Aa', '1Aa 2Aa', '1←1 2←2'],
    ['ambiguous', '1Aa 2Aa', '8Aa', 'lost 8'],
    ['renumbered, and one replaced', '1Ba 2Ca 3Da', '1Aa 2Ba 3Ca 4Ea', '1←2 2←3 lost 1 lost 4'],
    ['renumbered, with a neighbour’s id', '1Da 2Ba 3Ca', '1Aa 2Ca 3Ba', '2←3 3←2 lost 1'],
    ['renumbered, but for the first', '1Aa 2Ca 3Da', '1Aa 2Ba 3Ca', '1←1 2←3 lost 2'],
    ['copied', '1Aa 2Aa', '1Aa', '1←1'],
    ['twins, of which one was renamed', '1Aa 9Aa', '1Aa 2Aa', '1←1 9←2'],
  ])('finds the entries of cases that are %s', (_, now, then, pairs) => {
    expect(aligned(now, then)).toBe(pairs);
  });

  test('takes a case for edited only by what the agent is given or a grader can read', () => {
    const settings = { simulatedUser: { maxTurns: 10 }, judge: { model: 'm' } };
    const hash = (more, paths = [], suite = settings) =>
      hashCase(
        { input: '18', fixture: [], setup: [], metadata: { a: 1, b: 1 }, ...more },
        [{ metadataPaths: paths }],
        suite,
        String,
      );
    const differs = (more, paths) =>
      ['given', 'hash'].map((key) => hash(more, paths)[key] !== hash({}, paths)[key]).join();
    expect(
      [
        { input: 18 },
        { input: '19' },
        { environment: 1 },
        { setup: ['x'] },
        { fixture: [['.', 'f']] },
        { expected: 1 },
      ].map((more) => differs(more)),
    ).toEqual(['false,false', 'true,true', 'true,true', 'true,true', 'true,true', 'false,true']);
    expect([[], ['a'], ['b'], ['.']].map((paths) => differs({ metadata: { a: '1', b: 2 } }, paths))).toEqual([
      'false,false',
      'false,false',
      'false,true',
      'false,true',
    ]);
    const underJudge = (more) =>
      new Set(['m', 'n'].map((model) => hash(more, [], { ...settings, judge: { model } }).given)).size;
    expect([underJudge({}), underJudge({ simulatedUser: { goal: 'g' } })]).toEqual([1, 2]);
  });

  test('takes a case for edited by its brief, its turn limit or its fixture’s content', () => {
    const given = (user, fixture = 'f') =>
      hashCase({ simulatedUser: user, fixture: [['.', fixture]] }, [], { simulatedUser: { maxTurns: 10 } }, String)
        .given;
    const briefs = [{}, { goal: 'g' }, { persona: 'p' }, { facts: 'f' }, { maxTurns: 3 }];
    expect(new Set([...briefs.map((user) => given(user)), given({}, 'other')]).size).toBe(6);
    expect(given({ maxTurns: 10 })).toBe(given({}));
  });

  test('describes a grader by its part in the case too', () => {
    const parts = [{}, { required: false }, { safety: true }, { key: 'other' }];
    expect(new Set(parts.map((part) => describeGrader(grader('a', part)))).size).toBe(4);
  });

  test('takes a grader for the same one whatever its message, and with a default written out', () => {
    const key = (options, dependsOn = []) => hashGrader({ type: 't', options }, { lines: 'added' }, dependsOn);
    expect(
      [key({ message: 'm' }), key({ lines: 'added' }), key({ lines: 'both' }), key({}, ['code'])].map(
        (each) => each === key({}),
      ),
    ).toEqual([true, true, false, false]);
  });
});
