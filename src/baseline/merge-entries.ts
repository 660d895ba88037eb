import { distinct, own } from '../io/json.js';
import { type BaselineEntry, failedTrials, type Means, type Metric } from '../schema/baseline.js';
import { scoreToleranceOf, type Thresholds } from '../schema/thresholds.js';
import { COMPLETED } from '../schema/trial.js';
import { over, sum } from '../stats/statistics.js';
import { collectScores, findScores, recordScores, STEADY_SCORE } from './scores.js';

const KEPT_TRIALS = 10;

/** The counts are not kept by trial, so the older ones shrink by the share of their trials that is kept. */
function addConversations(older: BaselineEntry, newer: BaselineEntry, kept: number): BaselineEntry['conversations'] {
  const add = (key: 'reviewed' | 'discarded') =>
    Math.round((older.conversations?.[key] ?? 0) * kept) + (newer.conversations?.[key] ?? 0);
  return add('reviewed') ? { reviewed: add('reviewed'), discarded: add('discarded') } : undefined;
}

/** `shift` is what is added to a side's trial numbers. The count of trials shrinks by the share of them that is kept. */
function addToolErrors(sides: { entry: BaselineEntry; shift: number }[]): BaselineEntry['toolErrors'] {
  const names = distinct(sides.flatMap(({ entry }) => Object.keys(entry.toolErrors ?? {}))).sort();
  const rows = names.flatMap((name) => {
    const parts = sides.map(({ entry, shift }) => {
      const { called = 0, erred = [] } = own(entry.toolErrors, name) ?? {};
      const kept = erred.map((trial) => trial + shift).filter((trial) => trial > 0);
      const share = Math.max(0, Math.min(1, 1 + shift / entry.trials));
      return { called: Math.max(kept.length, Math.round(called * share)), erred: kept };
    });
    const called = sum(parts, (part) => part.called);
    const erred = parts.flatMap((part) => part.erred);
    return called ? [[name, { called, erred: erred.length ? erred : undefined }] as const] : [];
  });
  return rows.length ? Object.fromEntries(rows) : undefined;
}

/** Adds newer trials of the same case and agent to an entry, and keeps the newest ten, or as many as it had. */
export function appendTrials(older: BaselineEntry, newer: BaselineEntry): BaselineEntry {
  const trials = Math.min(older.trials + newer.trials, Math.max(KEPT_TRIALS, older.trials));
  const dropped = older.trials + newer.trials - trials;
  const sides = [
    { entry: older, shift: -dropped },
    { entry: newer, shift: older.trials - dropped },
  ];
  // A grader may have another name on each side, or be missing from one.
  const names = new Map(
    [...Object.entries(older.graders), ...Object.entries(newer.graders)].map(([name, key]) => [key, name]),
  );
  const graders = Object.fromEntries([...names].map(([key, name]) => [name, key]));
  const table = (column: 'failed' | 'ungraded') => {
    const rows = [COMPLETED, ...Object.keys(graders)].map((name) => {
      const numbers = sides.flatMap(({ entry, shift }) => {
        const then =
          name === COMPLETED
            ? name
            : Object.keys(entry.graders).find((each) => entry.graders[each] === own(graders, name));
        const all = column === 'ungraded' ? Array.from({ length: entry.trials }, (_, index) => index + 1) : [];
        return (then === undefined ? all : (own(entry[column], then) ?? [])).map((trial) => trial + shift);
      });
      return [name, numbers.filter((trial) => trial > 0)] as const;
    });
    const kept = rows.filter(([, numbers]) => numbers.length);
    return kept.length ? Object.fromEntries(kept) : undefined;
  };
  const share = Math.min(1, newer.trials / trials);
  const blend = (metric: Metric | 'listCost'): Means | undefined => {
    const a = older[metric];
    const b = newer[metric];
    return a && b ? [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])] : (b ?? a);
  };
  const onlyOlder = (list: string[] = []) => list.filter((name) => name in graders && !(name in newer.graders));
  const union = (key: 'optional' | 'safety') => {
    const all = [...(newer[key] ?? []), ...onlyOlder(older[key])];
    return all.length ? all : undefined;
  };
  const failed = table('failed');
  const optional = union('optional');
  return {
    ...newer,
    passed: trials - failedTrials({ failed, optional }).size,
    trials,
    failed,
    ungraded: table('ungraded'),
    scores: collectScores(graders, (key) => {
      const records = [older, newer].flatMap((entry) => findScores(entry, key) ?? []);
      return recordScores(records.flatMap(({ each }) => each).slice(-trials), records[0]?.not);
    }),
    graders,
    optional,
    safety: union('safety'),
    conversations: addConversations(older, newer, Math.max(0, 1 - dropped / older.trials)),
    tools: older.tools ?? newer.tools,
    toolErrors: addToolErrors(sides),
    offeredTools: older.offeredTools || newer.offeredTools,
    offered: newer.offered ?? older.offered,
    tokens: blend('tokens'),
    cost: blend('cost'),
    listCost: blend('listCost'),
    seconds: blend('seconds'),
  };
}

/** Fewer scores than the new ones would prove less, so those are not kept. */
const keepSteadyScores = (before: BaselineEntry, now: BaselineEntry, thresholds: Thresholds): BaselineEntry['scores'] =>
  collectScores(now.graders, (key, name) => {
    const a = before.hash === now.hash ? findScores(before, key) : undefined;
    const b = own(now.scores, name);
    const allowed = Math.min(STEADY_SCORE, (scoreToleranceOf(thresholds, name) ?? 1) / 5);
    return a && b && a.each.length >= b.each.length && !over(Math.abs(a.mean - b.mean), allowed) ? a : b;
  });

/**
 * Keeps the recorded figures where the new ones differ by much less than the gate would notice, so that recording a steady
 * agent again leaves its lines as they are.
 */
export function keepSteadyFigures(before: BaselineEntry, now: BaselineEntry, thresholds: Thresholds): BaselineEntry {
  const isClose = (metric: Metric, a: number, b: number) => {
    const limit = thresholds.increase[metric];
    return Math.abs(a - b) <= (limit === undefined ? Math.max(0.2 * a, 0.5) : (limit / 5) * a);
  };
  const steady = (key: Metric | 'listCost') => {
    const a = before[key];
    const b = now[key];
    return a && b && isClose(key === 'listCost' ? 'cost' : key, a[0], b[0]) ? a : b;
  };
  const a = before.overhead;
  const b = now.overhead;
  const overhead =
    a && b && (['tokens', 'cost'] as const).every((metric) => isClose(metric, a[metric] ?? 0, b[metric] ?? 0)) ? a : b;
  return {
    ...now,
    scores: keepSteadyScores(before, now, thresholds),
    tokens: steady('tokens'),
    cost: steady('cost'),
    listCost: steady('listCost'),
    seconds: steady('seconds'),
    overhead,
  };
}
