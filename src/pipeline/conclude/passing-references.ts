import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { explainFailure, isInSetup, type RequestPart } from '../../cache/misses.js';
import type { CacheEntry, CacheStore, Listed } from '../../cache/store.js';
import { SYSTEM_PROMPT } from '../../changes/change.js';
import { readHttpBody } from '../../formats/http-body.js';
import { readReply } from '../../formats/reply.js';
import type { Gateway } from '../../gateway/gateway.js';
import { distinct } from '../../io/json.js';
import { readChat } from '../../report/html/chat-events.js';
import { type PageSources, toTranscript } from '../../report/html/details.js';
import type { ChatEvent, Transcript } from '../../report/html/page-data.js';
import { readHead, readJournal } from '../../run/journal/journal.js';
import { redactor } from '../../run/secrets/redact.js';
import type { Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { type CacheMiss, JOURNAL_HEAD } from '../../schema/trial.js';
import type { FoundControl } from '../plan/control.js';
import { folderOf } from '../stored/run-folder.js';

// A passing trial of each broken case, from the control or from the call cache, and how the failing one differs from it.

type References = NonNullable<PageSources['references']>;

const MAX_REFERENCE_CASES = 50;
const MAX_PROMPTS_SHOWN = 4;
const MAX_CACHED_TRIALS_SEARCHED = 10;

type UsedControl = NonNullable<FoundControl['used']>;

async function readFromControl({ results, path }: UsedControl, ids: Set<string>): Promise<Transcript[]> {
  const { cases, run } = results;
  const found = new Map<string, Transcript>();
  const note =
    'Only the control’s results were at hand, so its tool calls have just their names, and a long answer is cut.';
  for (const { id, trials } of cases.filter((item) => ids.has(item.id))) {
    const { tools, output, ...trial } = trials.find(({ status }) => status === 'pass') ?? {};
    const reply = { output, toolCalls: tools?.map((name) => ({ name })), tokens: null, cost: null };
    if ('status' in trial) found.set(id, { ...trial, id, key: 'control', reply, note });
  }
  const folder = folderOf(path);
  if (existsSync(join(folder, JOURNAL_HEAD)) && readHead(folder).id === run.id)
    for await (const trial of readJournal(folder))
      if (trial.status === 'pass' && found.get(trial.id)?.trial === trial.trial)
        found.set(trial.id, toTranscript(trial, 'control'));
  // The copy of a control that a run's folder keeps has no answers to show.
  return [...found.values()].filter(
    (trial) => !trial.note || (trial.reply?.output ?? trial.reply?.toolCalls) !== undefined,
  );
}

interface StoredRequest {
  entry: CacheEntry;
  parts: RequestPart[];
}

/** The last request of the agent's in each trial that left these answers. It holds that trial's whole conversation. */
function listRequests(store: CacheStore, newestFirst: Listed[]): StoredRequest[] {
  return newestFirst
    .filter(({ ofAgent, toService }) => ofAgent && !toService)
    .filter(({ position }, index, all) => position >= (all[index - 1]?.position ?? 0))
    .flatMap((listed) => {
      const entry = store.read(listed);
      const parts = store.readParts(listed);
      return entry && parts ? { entry, parts } : [];
    });
}

function toEvents({ entry, parts }: StoredRequest): ChatEvent[] {
  const events: ChatEvent[] = [];
  for (const [where, text] of parts) {
    const [, kind, name] = /^(call|result) of `?(.*?)`?$/.exec(where) ?? [];
    if (kind === 'call') events.push({ kind, name, text });
    else if (kind) {
      const call = events.find((event) => event.name === name && event.result === undefined);
      if (call) call.result = text;
    } else if (where === 'user message' || where === 'earlier answer')
      events.push({ kind: where === 'user message' ? 'user' : 'agent', text });
  }
  const { messages = [] } = readReply(
    readHttpBody({ status: 200, headers: { 'content-type': entry.type }, body: entry.body }),
  );
  return [...events, ...readChat(messages)];
}

/** Of the versions of the agent that passed, it takes the one whose requests are most like today's. */
function readFromCache({ store, observations, ignore }: Gateway, id: string): ReturnType<References['get']> {
  const [first] = observations.filter((seen) => seen.id === id && seen.failedOn).sort((a, b) => a.trial - b.trial);
  const { trial: failing = 0, failedOn: keys = [] } = first ?? {};
  const [now] = listRequests(
    store,
    store.list({ id, trial: failing }).filter(({ key }) => keys.includes(key)),
  );
  for (let trial = 1; trial <= MAX_CACHED_TRIALS_SEARCHED; trial++) {
    const passing = listRequests(
      store,
      store.list({ id, trial }).filter(({ passed }) => passed),
    );
    const then = explainFailure(now?.parts ?? [], passing, ignore);
    if (!then) continue;
    const note = 'This is what the model was sent and answered in a trial that passed, from the call cache.';
    return {
      trials: [{ id, key: 'cache', status: 'pass', grades: [], chat: toEvents(then.request), note }],
      seen: now && then.differences,
    };
  }
  return undefined;
}

/** The default branch's requests say best what changed. A passing trial adds what only a conversation shows, such as a tool's result. */
function listSeen(gateway: Gateway | undefined, id: string, sincePassing: CacheMiss[] = []): CacheMiss[] {
  const changes = gateway?.changesOf(id)?.map(({ where, before, after, moved }) => ({ where, before, after, moved }));
  return changes ? [...changes, ...sincePassing.filter((difference) => !isInSetup(difference))] : sincePassing;
}

/** The report is whole without them, so one that cannot be read is left out. */
export async function findReferences(
  { regressions }: Results,
  suite: Suite,
  { control, gateway }: { control?: UsedControl; gateway?: Gateway },
): Promise<References> {
  const ids = new Set(regressions.slice(0, MAX_REFERENCE_CASES).map(({ id }) => id));
  const fromControl = control && ids.size ? await readFromControl(control, ids).catch(() => []) : [];
  const references: References = new Map();
  for (const id of ids) {
    const cached = await Promise.resolve()
      .then(() => gateway && readFromCache(gateway, id))
      .catch(() => undefined);
    const ofControl = fromControl.filter((trial) => trial.id === id);
    // A control's trial that is not whole tells less than the cache does.
    const trials = [
      ...ofControl.filter(({ note }) => !note),
      ...(cached?.trials ?? []),
      ...ofControl.filter(({ note }) => note),
    ];
    const seen = listSeen(gateway, id, cached?.seen);
    const asked = seen.some(({ where }) => where === SYSTEM_PROMPT) ? gateway?.changes.asked.cases.get(id)?.asked : [];
    const prompts = distinct(asked?.map(({ setup }) => setup.system.join('\n')) ?? [])
      .filter(Boolean)
      .slice(0, MAX_PROMPTS_SHOWN);
    if (trials.length || seen.length) references.set(id, redactor(suite)({ trials, seen, prompts }));
  }
  return references;
}
