import type { Place } from '../schema/place.js';
import type { Reply } from '../schema/reply.js';

const lists = {
  call: 'toolCalls',
  requestedCall: 'requestedCalls',
  request: 'requests',
  earlier: 'earlier',
} as const;
const listed = Object.keys(lists) as (keyof typeof lists)[];

/** A conversation's lists are those of its turns, joined. This counts within the turn instead. */
function withinTurn(at: Place, reply: Reply): Place {
  const { turns } = reply;
  if (!turns || at.turn) return at;
  const key = at.step ? 'step' : listed.find((each) => at[each]);
  if (!key) return at.output ? { turn: turns.length, ...at } : at;
  // The whole's `earlier` also has the answers of the turns, so it does not divide in this way.
  if (key === 'earlier') return at;
  const list = key === 'step' ? 'steps' : lists[key];
  const all = turns.flatMap((turn, index) =>
    (turn[list] ?? []).map((_, position) => ({ turn: index + 1, [key]: position + 1 })),
  );
  return all.length === reply[list]?.length ? { ...at, ...all[(at[key] ?? 0) - 1] } : at;
}

/** The place as it is stored. One that the reply does not have is dropped, as it would point at the wrong thing. */
export function settlePlace(given: Place, reply: Reply): Place | undefined {
  const at = withinTurn(given, reply);
  const turn = at.turn ? reply.turns?.[at.turn - 1] : reply;
  const scope: Partial<Reply> | undefined = at.step ? turn?.steps?.[at.step - 1] : turn;
  if (!scope) return undefined;
  const key = listed.find((each) => at[each]);
  if (key && (at[key] ?? 0) > (scope[lists[key]]?.length ?? 0)) return undefined;
  // A step's output is the step itself.
  const part = key ? { [key]: at[key] } : at.output && !at.step ? { output: at.output } : {};
  const place = { ...(at.turn && { turn: at.turn }), ...(at.step && { step: at.step }), ...part };
  return Object.keys(place).length ? place : undefined;
}
