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
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import * as z from 'zod';
import type { Span } from '../calls/record.js';
import { errorMessage } from '../io/errors.js';
import { groupBy, sha256, tryJson } from '../io/json.js';
import { DAY_MS, limits } from '../io/limits.js';
import type { RequestPart } from './misses.js';

// The cache on disk. `trials/` has a folder for each trial of each case, with a file for each answer, and `texts/` has
// the long texts that many requests share. `references/` has a folder for each suite, with what its default branch asks.
// A file is written whole, and gzip checks it when it is read, so a kill, a race or damage can only lose answers.
// Format 1 had one file for each trial. Those are never read, and expire like the rest.

/** What an answer's file name says, so that a trial's answers can be looked through without opening any. */
export interface EntryName extends Span {
  /** The request's key, and how many times the trial had already had it answered. */
  key: string;
  /** How many requests the trial had made before it. */
  position: number;
  ofAgent: boolean;
  /** The agent's request was to a service, and not to a model. */
  toService?: boolean;
  /** Whether its trial passed when it was stored. */
  passed: boolean;
}

/** `files` has the newest answer first, and then any that it replaced. */
export type Listed = EntryName & { files: string[] };

const entrySchema = z.object({
  schemaVersion: z.literal(2),
  /** The texts that `ignore` masked in its request. */
  masked: z.array(z.string()),
  hadKey: z.boolean(),
  type: z.string(),
  body: z.string(),
  /** Set where the body is not text. */
  encoding: z.literal('base64').optional(),
  head: z.object({ status: z.int(), headers: z.record(z.string(), z.string()) }).optional(),
  /** Milliseconds from the request to the headers, and then to each event. */
  pace: z.array(z.number()),
  /** For telling what has changed. A long text is a list that holds its hash. */
  parts: z.array(z.tuple([z.string(), z.union([z.string(), z.tuple([z.string().regex(/^[0-9a-f]{32}$/)])])])),
});
export type CacheEntry = Omit<z.infer<typeof entrySchema>, 'schemaVersion'>;

const LONG_TEXT = 512;
const digest = (text: string): string => sha256(text).slice(0, 32);

const writeName = ({ key, position, began, ended, ofAgent, toService, passed }: EntryName): string =>
  `${[key, position, Math.round(began), Math.round(ended), toService ? 's' : ofAgent ? 'a' : 'o', passed ? 'p' : 'n'].join('_')}.gz`;

function readName(folder: string, name: string): Listed[] {
  const [, key, position, began, ended, role, result] =
    /^([\w-]+)_(\d+)_(\d+)_(\d+)_([aso])_([pn])\.gz$/.exec(name) ?? [];
  if (!key) return [];
  const numbers = { position: Number(position), began: Number(began), ended: Number(ended) };
  return [
    {
      key,
      ...numbers,
      ofAgent: role !== 'o',
      toService: role === 's',
      passed: result === 'p',
      files: [join(folder, name)],
    },
  ];
}

function readCompressed(file = ''): string | undefined {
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

/** Our own files in a cache folder, by their paths in it. */
export const listCacheFiles = (folder: string): string[] =>
  globSync('{trials,texts,references}/**', { cwd: folder }).filter((path) => /^\w+\/[0-9a-f]{32}(\.gz|\/)/.test(path));

/** Whether a path from `listCacheFiles` says what the default branch asks, which only its own runs may do. */
const isReference = (path: string): boolean => path.startsWith('references/');

export interface TrialName {
  id: string;
  trial: number;
}

export class CacheStore {
  /** Why the cache could not be written, if it could not. The run goes on without it. */
  problem?: string;
  hasNewAnswers = false;
  private readonly storedTexts = new Set<string>();
  private readonly oldest: number;

  constructor(
    private readonly folder: string,
    maxAgeDays: number,
  ) {
    this.oldest = Date.now() - maxAgeDays * DAY_MS;
  }

  /** A trial's answers that have not expired, the newest first. Of two with one key, the one that was live last wins. */
  list(name: TrialName): Listed[] {
    const folder = this.trialFolder(name);
    const all = (existsSync(folder) ? readdirSync(folder) : [])
      .flatMap((file) => readName(folder, file))
      .filter(({ ended }) => ended > this.oldest && ended < Date.now() + DAY_MS)
      .sort((a, b) => b.ended - a.ended || Number(b.passed) - Number(a.passed));
    return [...groupBy(all, ({ key }) => key).values()].flatMap((versions) =>
      versions.slice(0, 1).map((newest) => ({ ...newest, files: versions.flatMap(({ files }) => files) })),
    );
  }

  read({ files: [file] }: Listed): CacheEntry | undefined {
    return entrySchema.safeParse(tryJson(readCompressed(file) ?? '')).data;
  }

  /** Gives nothing where the answer, or one of its request's texts, has been lost. */
  readParts(listed: Listed): RequestPart[] | undefined {
    const read = this.read(listed)?.parts.map(([where, text]) => [
      where,
      typeof text === 'string' ? text : readCompressed(this.textFile(text[0])),
    ]);
    return read?.every(([, text]) => text !== undefined) ? (read as RequestPart[]) : undefined;
  }

  write(name: TrialName, entryName: EntryName, entry: Omit<CacheEntry, 'parts'> & { parts: RequestPart[] }): Listed {
    const file = join(this.trialFolder(name), writeName(entryName));
    this.hasNewAnswers = true;
    this.attempt(() => {
      const parts = entry.parts.map(([where, text]) => [where, text.length < LONG_TEXT ? text : [this.share(text)]]);
      writeCompressed(file, JSON.stringify({ schemaVersion: 2, ...entry, parts }));
    });
    return { ...entryName, files: [file] };
  }

  markPassed(listed: Listed): void {
    const [file = ''] = listed.files;
    this.attempt(() => {
      // Another run may have replaced it.
      if (existsSync(file)) renameSync(file, join(dirname(file), writeName({ ...listed, passed: true })));
    });
  }

  remove({ files }: Listed): void {
    this.attempt(() => {
      for (const file of files) rmSync(file, { force: true });
    });
  }

  /** The texts of a suite's reference files that have not expired, the newest first. A damaged one has none. */
  readReferences(suite: string): (string | undefined)[] {
    return this.listReferences(suite)
      .filter(({ written }) => written > this.oldest && written < Date.now() + DAY_MS)
      .map(({ file }) => readCompressed(file));
  }

  replaceReferences(suite: string, text: string): void {
    this.attempt(() => {
      const replaced = this.listReferences(suite);
      writeCompressed(join(this.referenceFolder(suite), `${Date.now()}_${randomUUID()}.gz`), text);
      for (const { file } of replaced) rmSync(file, { force: true });
    });
  }

  /** Deletes the files that have expired, and then the oldest until the rest are within the size limit. */
  prune(): void {
    this.attempt(() => {
      const files = listCacheFiles(this.folder)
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

  private listReferences(suite: string): { file: string; written: number }[] {
    return globSync('*.gz', { cwd: this.referenceFolder(suite) })
      .map((name) => ({ file: join(this.referenceFolder(suite), name), written: parseInt(name) || 0 }))
      .sort((a, b) => b.written - a.written);
  }

  private referenceFolder(suite: string): string {
    return join(this.folder, 'references', digest(suite));
  }

  private share(text: string): string {
    const hash = digest(text);
    if (!this.storedTexts.has(hash)) writeCompressed(this.textFile(hash), text);
    this.storedTexts.add(hash);
    return hash;
  }

  private textFile(hash: string): string {
    return join(this.folder, 'texts', `${hash}.gz`);
  }

  private trialFolder({ id, trial }: TrialName): string {
    return join(this.folder, 'trials', digest(JSON.stringify([id, trial])));
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.problem ??= errorMessage(error);
    }
  }
}

/** Adds the files of one cache folder to another. Files of one name are the same, and the younger is kept. */
export function mergeCaches(from: string, into: string, { references = true } = {}): void {
  for (const name of listCacheFiles(from).filter((path) => references || !isReference(path))) {
    const source = join(from, name);
    const target = join(into, name);
    if (statSync(source).mtimeMs > (statSync(target, { throwIfNoEntry: false })?.mtimeMs ?? 0))
      cpSync(source, target, { preserveTimestamps: true });
  }
}
