import { RunChanges } from '../../src/changes/run-changes.js';
import { undoChanges } from '../../src/changes/undo.js';
import { rewrite } from '../../src/gateway/steps/rewrite.js';
import { requestOf } from '../support/model-request.js';

const attempt = () => ({ role: 'agent', calls: [] });

/** `cases` has each case's requests, or its trials as lists of them. */
function send(changes, cases) {
  for (const [id, sent] of Object.entries(cases))
    for (const [index, requests] of (Array.isArray(sent[0]) ? sent : [sent]).entries()) {
      const one = attempt();
      for (const request of requests) changes.see({ id, given: id, trial: index + 1 }, one, request);
    }
  return changes;
}

/** A run in process, after one on the default branch. */
export function compareRuns(then, now, settings = {}) {
  const base = { ignore: [], redact: (text) => text, ...settings };
  const { cases } = send(new RunChanges(base), then).asked;
  const readReference = (table) => ({
    earlier: [],
    cases: new Map(
      [...cases].map(([id, { given, asked }]) => [
        id,
        { given, asked: asked.map((each) => ({ ...each, setup: table.keep(each.setup) })) },
      ]),
    ),
  });
  const changes = send(new RunChanges({ ...base, readReference }), now);
  /** The requests of one trial as they leave the gateway's step. */
  function undo(id, chosen = changes.of(id), requests = now[id]) {
    const rewriter = undoChanges({ changes }, id, new Set(chosen.map((change) => change.id)));
    const line = { attempt: attempt(), trial: { rewriters: [rewriter] } };
    const sent = requests.map((request) => rewrite({ request, line }, (call) => call.request));
    for (const request of sent) changes.see({ id, given: id, trial: 99 }, line.attempt, request);
    return { sent, missed: rewriter.missed() };
  }
  return { of: (id) => changes.of(id), undo };
}

export const chat = (system, more = {}, head = {}) =>
  requestOf(
    {
      model: 'm',
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: 'Hi' },
      ],
      ...more,
    },
    { path: '/v1/chat/completions', ...head },
  );

export const systemOf = ({ body }) => body.json.messages[0].content;
