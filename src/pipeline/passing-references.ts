import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listDifferences, type RequestPart } from '../cache/misses.js';
import type { CacheEntry, CacheStore } from '../cache/store.js';
import { readHttpBody } from '../formats/http-body.js';
import { readReply } from '../formats/reply.js';
import { DATA_IS_DATA } from '../graders/judging.js';
import { asList } from '../io/json.js';
import { readChat } from '../report/html/chat-events.js';
import { type PageSources, toTranscript } from '../report/html/details.js';
import type { ChatEvent, Transcript } from '../report/html/page-data.js';
import { readHead, readJournal } from '../run/journal.js';
import { redactor } from '../run/redact.js';
import type { CaseResult, Results } from '../schema/results.js';
import type { Suite } from '../schema/suite.js';
import { JOURNAL_HEAD } from '../schema/trial.js';
import { folderOf } from './compare-finished.js';
import { readResults } from './read-results.js';

// For the HTML report: a passing trial of each broken case, from the control or from the call cache.

type References = NonNullable<PageSources['references']>;

const MOST_CASES = 50;
const MOST_TRIALS = 10;

async function readFromControl(path: string, ids: Set<string>): Promise<Transcript[]> {
  const { cases, run } = readResults(path);
  const found = new Map<string, Transcript>();
  const note =
    'Only the control’s results were at hand, so its tool calls have just their names, and a long answer is cut.';
  for (const { id, trials } of cases.filter((item) => ids.has(item.id))) {
    const { tools, output, ...trial } = trials.find(({ status }) => status === 'pass') ?? {};
    const reply = { output, toolCalls: tools?.map((name) => ({ name })), tokens: null, cost: null };
    if ('status' in trial) found.set(id, { ...trial, id, key: 'control', reply, note } as Transcript);
  }
  const folder = folderOf(path);
  if (existsSync(join(folder, JOURNAL_HEAD)) && readHead(folder).id === run.id)
    for await (const trial of readJournal(folder))
      if (trial.status === 'pass' && found.get(trial.id)?.trial === trial.trial)
        found.set(trial.id, toTranscript(trial, 'control'));
  return [...found.values()];
}

/** The agent's newest request among these entries. The last one of a trial holds its whole conversation. */
function findLastRequest(
  store: CacheStore,
  entries: CacheEntry[],
): { entry: CacheEntry; parts: RequestPart[] } | undefined {
  for (const entry of entries.toSorted((a, b) => b.ended - a.ended)) {
    const parts = store.readParts(entry);
    if (parts && !parts.some(([where, text]) => where === 'system prompt' && text.includes(DATA_IS_DATA)))
      return { entry, parts };
  }
  return undefined;
}

function toEvents({ entry, parts }: { entry: CacheEntry; parts: RequestPart[] }): ChatEvent[] {
  const events: ChatEvent[] = [];
  for (const [where, text] of parts) {
    const [, kind, name] = /^(call|result) of `?(.*?)`?$/.exec(where) ?? [];
    if (kind === 'call') events.push({ kind, name, text });
    else if (kind)
      Object.assign(events.find((event) => event.name === name && event.result === undefined) ?? {}, { result: text });
    else if (where === 'user message' || where === 'earlier answer')
      events.push({ kind: where === 'user message' ? 'user' : 'agent', text });
  }
  const { messages = [] } = readReply(
    readHttpBody({ status: 200, headers: { 'content-type': entry.type }, body: entry.body }),
  );
  return [...events, ...readChat(messages)];
}

function readFromCache(store: CacheStore, { id, trials }: CaseResult): ReturnType<References['get']> {
  const numbers = Array.from({ length: MOST_TRIALS }, (_, index) => index + 1);
  const failing = trials.find(({ status }) => status === 'fail');
  for (const trial of numbers) {
    const then = findLastRequest(
      store,
      store.read({ id, trial }).filter(({ passed }) => passed),
    );
    if (!then) continue;
    const ofFailure = failing?.modelCalls?.live
      ? store.read({ id, trial: failing.trial }).filter(({ passed }) => !passed)
      : [];
    const now = findLastRequest(store, ofFailure);
    const note = 'This is what the model was sent and answered in a trial that passed, from the call cache.';
    return {
      trials: [{ id, key: 'cache', status: 'pass', grades: [], chat: toEvents(then), note }],
      seen: now ? listDifferences(then.parts, now.parts) : asList(failing?.missed),
    };
  }
  return undefined;
}

/** The report is whole without them, so one that cannot be read is left out. */
export async function findReferences(
  { regressions, cases }: Results,
  suite: Suite,
  { control, store }: { control?: string; store?: CacheStore },
): Promise<References> {
  const ids = new Set(regressions.slice(0, MOST_CASES).map(({ id }) => id));
  const fromControl = control && ids.size ? await readFromControl(control, ids).catch(() => []) : [];
  const references: References = new Map();
  for (const item of ids.size ? cases.filter(({ id }) => ids.has(id)) : []) {
    const cached = await Promise.resolve()
      .then(() => store && readFromCache(store, item))
      .catch(() => undefined);
    const trials = [...fromControl.filter(({ id }) => id === item.id), ...(cached?.trials ?? [])].sort(
      (a, b) => Number(a.key === 'control' && Boolean(a.note)) - Number(b.key === 'control' && Boolean(b.note)),
    );
    if (trials.length) references.set(item.id, redactor(suite)({ trials, seen: cached?.seen }));
  }
  return references;
}
