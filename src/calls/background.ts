import type { Reading } from '../formats/model-response.js';
import type { Spend } from '../io/errors.js';

// A response that runs in the background is begun by one request, and fetched by any number of later ones.

type Polled = Reading & Spend & { offered: string[] };

/** The calls that are about each stored response. A request that is no fetch begins a new one, even with a used id. */
function groupByResponse<Call extends Polled>(calls: Call[]): Call[][] {
  const groups: Call[][] = [];
  const latest = new Map<string, Call[]>();
  for (const call of calls) {
    if (!call.stored) continue;
    const group = (call.stored.fetched && latest.get(call.stored.id)) || [];
    if (!group.length) groups.push(group);
    group.push(call);
    latest.set(call.stored.id, group);
  }
  return groups;
}

const nothing = { pieces: [], usage: [], tokens: 0, cost: 0, unread: undefined };

function merge<Call extends Polled>(group: Call[]): [Call, Call][] {
  const ended = group.filter(({ stored }) => stored?.ended);
  const end = ended.find(({ unread }) => !unread) ?? ended[0];
  const kept = end ?? group.findLast(({ pieces }) => pieces.length) ?? group[0];
  // What a response that did not end has cost is not known. A stream that reported an error has ended too.
  const unknown = !end && kept?.unread ? { usage: undefined, tokens: null, cost: null } : {};
  const offered = group.flatMap((call) => call.offered);
  return group.map((call) => [call, call === kept ? { ...call, ...unknown, offered } : { ...call, ...nothing }]);
}

/** Counts each response's usage and tool calls once, however often it was fetched. One that never ended stays unread. */
export function mergePolls<Call extends Polled>(calls: Call[]): Call[] {
  const merged = new Map(groupByResponse(calls).flatMap(merge));
  return calls.map((call) => merged.get(call) ?? call);
}
