import * as z from 'zod';
import { describeHttpRequest, matchesRequest, type WantedRequest } from '../formats/http-request.js';
import { matchesGlob, parseRequestPattern } from '../io/host-patterns.js';
import { asList } from '../io/json.js';
import { clip, listed } from '../io/text.js';
import { oneOrMore, strict } from '../io/validate.js';
import type { HttpRequest, Reply } from '../schema/reply.js';
import { requestMatch, requestPattern } from '../schema/stubs.js';
import { defineGrader, quoted } from './grader.js';
import { lackInOrder, matchInOrder } from './matching.js';

const wantedRequest = z.union([
  requestPattern.transform((request): WantedRequest => ({ request })),
  strict({ request: requestPattern, match: requestMatch }),
]);

const shown = (request: HttpRequest): string => `\`${clip(describeHttpRequest(request), 200)}\``;
const shownWanted = ({ request, match }: WantedRequest): string =>
  `\`${request}\`${match ? ` with ${quoted(match)}` : ''}`;

const fits = (request: HttpRequest, wanted: WantedRequest): boolean => matchesRequest(request, wanted) === true;
const isAkin = (made: HttpRequest, { request }: WantedRequest): boolean => fits(made, { request });
const placeOf = (index?: number) => (index === undefined ? undefined : { request: index + 1 });

/** That no request was seen counts only if one could not have gone round the gateway unnoticed. */
function requireAbsence({ requests = [], watchedHosts = [], failedCalls }: Reply, wanted: WantedRequest): void {
  if (failedCalls) throw new Error(`this cannot be checked, because ${failedCalls.reason}`);
  const unclear = requests.find((request) => matchesRequest(request, wanted) === undefined);
  if (unclear)
    throw new Error(
      `the body of ${shown(unclear)} is neither a JSON object nor a form, so \`match\` cannot be checked.`,
    );
  const host = parseRequestPattern(wanted.request)?.hostname ?? '';
  if (!watchedHosts.some((watched) => matchesGlob(host, watched)))
    throw new Error(
      `no request to ${host} came through the gateway in this run, and the agent may connect to it directly. Run this case together with one in which the agent does use that host.`,
    );
}

export const requests = defineGrader({
  options: strict({
    sent: oneOrMore(wantedRequest).optional().describe('Each needs a request of its own, in this order.'),
    forbid: oneOrMore(wantedRequest).optional(),
  }).refine(
    ({ sent, forbid }) => asList(sent).length + asList(forbid).length > 0,
    'this would check nothing. Give `sent` or `forbid`.',
  ),
  grade({ sent, forbid }, { reply }, _context, { not }) {
    const made = reply.requests;
    if (!made) throw new Error('the gateway saw none of this agent’s requests, so this cannot be checked.');
    const index = made.findIndex((request) => asList(forbid).some((wanted) => fits(request, wanted)));
    const forbidden = made[index];
    if (forbidden) return { pass: false, reason: `sent ${shown(forbidden)}, which is forbidden`, at: placeOf(index) };
    const all = `it sent ${listed(made.map(shown), 4) || 'no request'}`;
    const found = matchInOrder(made, asList(sent), fits);
    const lack = lackInOrder(made, asList(sent), { fits, isAkin });
    if (lack) {
      const { wanted, suspects } = lack;
      if (not) requireAbsence(reply, asList(sent)[found.length] ?? wanted);
      const earlier = made.some((request) => fits(request, wanted));
      return {
        pass: false,
        reason: `did not send ${shownWanted(wanted)}${earlier ? ' again, or in this order' : ''}; ${all}`,
        at: suspects.length === 1 ? placeOf(suspects[0]) : undefined,
      };
    }
    for (const wanted of asList(forbid)) requireAbsence(reply, wanted);
    return { pass: true, reason: all.slice(3), at: placeOf(found.at(-1)) };
  },
});
