import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { roles } from '../calls/record.js';
import { errorMessage } from '../io/errors.js';
import { sha256, tryJson } from '../io/json.js';
import { DAY_MS, limits } from '../io/limits.js';
import type { RequestPart } from './misses.js';

// The cache on disk. `trials/` has one file for each trial of each case, and `texts/` the long texts that many requests share.
// A file is replaced whole, and gzip checks it when it is read, so a kill, a race or damage can only lose entries.

const entrySchema = z.object({
  /** The request's key, and how many times the trial had already had it answered. */
  key: z.string(),
  exact: z.string(),
  role: z.enum(roles).optional(),
  began: z.number(),
  ended: z.number(),
  /** Whether its trial passed when it was stored. */
  passed: z.boolean(),
  type: z.string(),
  body: z.string(),
  /** Only for explaining a miss. A long text is a list that holds its hash. */
  parts: z.array(z.tuple([z.string(), z.union([z.string(), z.tuple([z.string().regex(/^[0-9a-f]{32}$/)])])])),
});
export type CacheEntry = z.infer<typeof entrySchema>;

const fileSchema = z.object({ schemaVersion: z.literal(1), entries: z.array(entrySchema) });

const LONG_TEXT = 512;
const isOurs = (name: string): boolean => /^[0-9a-f]{32}\.gz/.test(name);
const digest = (text: string): string => sha256(text).slice(0, 32);

function readCompressed(file: string): string | undefined {
  try {
    return gunzipSync(readFileSync(file), { maxOutputLength: limits.dataFileBytes }).toString();
  } catch {
    return undefined;
  }
}

function writeCompressed(file: string, text: string): void {
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, gzipSync(text));
  renameSync(draft, file);
}

const readEntries = (file: string): CacheEntry[] =>
  fileSchema.safeParse(tryJson(readCompressed(file) ?? '')).data?.entries ?? [];

/** Of two entries with one key, the one that was live last wins. */
function writeEntries(file: string, all: CacheEntry[]): void {
  const entries = [...new Map(all.toSorted((a, b) => a.ended - b.ended).map((entry) => [entry.key, entry])).values()];
  writeCompressed(file, JSON.stringify({ schemaVersion: 1, entries }));
}

const filesIn = (folder: string): string[] =>
  ['trials', 'texts'].flatMap((kind) =>
    existsSync(join(folder, kind))
      ? readdirSync(join(folder, kind))
          .filter(isOurs)
          .map((name) => join(kind, name))
      : [],
  );

export interface TrialName {
  id: string;
  trial: number;
}

export class CacheStore {
  /** Why the cache could not be written, if it could not. The run goes on without it. */
  problem?: string;
  private readonly storedTexts = new Set<string>();
  private readonly oldest: number;

  constructor(
    private readonly folder: string,
    maxAgeDays: number,
  ) {
    this.oldest = Date.now() - maxAgeDays * DAY_MS;
  }

  read(name: TrialName): CacheEntry[] {
    return readEntries(this.trialFile(name)).filter(({ ended }) => ended > this.oldest && ended < Date.now() + DAY_MS);
  }

  /** Reads the file again first, as another run may have added to it. */
  update(name: TrialName, added: CacheEntry[], dropped: Set<string>): void {
    this.attempt(() => {
      writeEntries(this.trialFile(name), [...this.read(name).filter(({ key }) => !dropped.has(key)), ...added]);
    });
  }

  storeParts(parts: RequestPart[]): CacheEntry['parts'] {
    return parts.map(([where, text]) => {
      if (text.length < LONG_TEXT) return [where, text];
      const hash = digest(text);
      if (this.storedTexts.size < this.storedTexts.add(hash).size)
        this.attempt(() => {
          writeCompressed(join(this.folder, 'texts', `${hash}.gz`), text);
        });
      return [where, [hash]];
    });
  }

  /** Gives nothing where a text has been lost. */
  readParts({ parts }: CacheEntry): RequestPart[] | undefined {
    const read = parts.map(([where, text]) => [
      where,
      typeof text === 'string' ? text : readCompressed(join(this.folder, 'texts', `${text[0]}.gz`)),
    ]);
    return read.every(([, text]) => text !== undefined) ? (read as RequestPart[]) : undefined;
  }

  /** Deletes the files that have expired, and then the oldest until the rest are within the size limit. */
  prune(): void {
    this.attempt(() => {
      const files = filesIn(this.folder)
        .map((name) => join(this.folder, name))
        .flatMap((file) => {
          const found = statSync(file, { throwIfNoEntry: false });
          return found ? [{ file, size: found.size, written: found.mtimeMs }] : [];
        });
      let total = 0;
      for (const { file, size, written } of files.sort((a, b) => b.written - a.written))
        if ((total += size) > limits.callCacheBytes || written < this.oldest) rmSync(file, { force: true });
    });
  }

  private trialFile({ id, trial }: TrialName): string {
    return join(this.folder, 'trials', `${digest(JSON.stringify([id, trial]))}.gz`);
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.problem ??= errorMessage(error);
    }
  }
}

/** Adds the entries of one cache folder to another. */
export function mergeCaches(from: string, into: string): void {
  for (const name of filesIn(from)) {
    const source = join(from, name);
    const target = join(into, name);
    if (!existsSync(target)) cpSync(source, target, { preserveTimestamps: true });
    else {
      const written = new Date(Math.max(statSync(source).mtimeMs, statSync(target).mtimeMs));
      if (name.startsWith('trials') && !readFileSync(source).equals(readFileSync(target)))
        writeEntries(target, [source, target].flatMap(readEntries));
      utimesSync(target, written, written);
    }
  }
}
