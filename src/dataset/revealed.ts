import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { shownPath } from '../io/errors.js';
import { caseLines } from '../io/json.js';
import { readJson } from '../io/read-json.js';
import { count, listed } from '../io/text.js';
import { validateStored } from '../io/validate.js';
import { writeAtomically } from '../io/write-atomically.js';
import { askedBy, type Case } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';

// A holdout case whose trials someone has read is no longer unseen. The record stands beside the manifests, to be committed.

const revealedSchema = z.object({
  schemaVersion: z.literal(1),
  cases: z.array(z.object({ id: z.string(), given: z.string(), date: z.iso.date() })),
});
type Entry = z.infer<typeof revealedSchema>['cases'][number];

export const revealedFile = ({ folder }: Suite): string => join(folder, 'manifests', 'revealed.json');

const readEntries = (suite: Suite): Entry[] =>
  existsSync(revealedFile(suite))
    ? validateStored(revealedSchema, readJson(revealedFile(suite)), 'record of revealed cases').cases
    : [];

/** Neither a new id nor an edit makes a case unseen again. */
export function findRevealed(suite: Suite, cases: Case[]): { id: string; date: string }[] {
  const holdouts = cases.filter(({ bank }) => bank === 'holdout');
  const entries = holdouts.length ? readEntries(suite) : [];
  const dates = new Map(
    entries.flatMap(({ id, given, date }) => [[`id ${id}`, date] as const, [given, date] as const]),
  );
  return holdouts.flatMap((item) => {
    const date = dates.get(`id ${item.id}`) ?? (askedBy(item) === undefined ? undefined : dates.get(item.given));
    return date ? { id: item.id, date } : [];
  });
}

/** Called before any of the trials runs. */
export function recordRevealed(suite: Suite, cases: Case[]): void {
  const known = new Set(findRevealed(suite, cases).map(({ id }) => id));
  const date = new Date().toISOString().slice(0, 10);
  const added = cases
    .filter(({ id, bank }) => bank === 'holdout' && !known.has(id))
    .map(({ id, given }) => ({ id, given, date }));
  const record = { schemaVersion: 1, cases: [...readEntries(suite), ...added] };
  if (added.length) writeAtomically(revealedFile(suite), caseLines(record));
}

export function describeRevealed(suite: Suite, cases: Case[]): string[] {
  const revealed = findRevealed(suite, cases);
  const [since] = revealed.map(({ date }) => date).sort();
  if (!since) return [];
  return [
    `The holdout is no longer unseen: \`--reveal-holdout\` has shown ${count(revealed.length, 'case')} since ${since} (${listed(revealed.map(({ id }) => id))}). Move them to another bank and hold out new ones. Until then, keep ${shownPath(revealedFile(suite))} committed.`,
  ];
}
