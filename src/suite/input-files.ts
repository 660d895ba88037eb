import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep, win32 } from 'node:path';
import { ConfigError, type Place } from '../io/errors.js';
import { sha256 } from '../io/json.js';
import { limits, MB } from '../io/limits.js';
import { FILE_KINDS, findMediaType } from '../io/media-types.js';
import type { Located } from '../io/validate.js';
import type { Case } from '../schema/case.js';
import { type CaseFile, hasFileReference, mapFileReferences } from '../schema/files.js';
import type { Suite } from '../schema/suite.js';

type Content = Pick<CaseFile, 'mediaType' | 'hash'>;

function isWithin(folder: string, path: string): boolean {
  const way = relative(realpathSync(folder), path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function findFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function readContent(path: string, refuse: (problem: string) => Error): Content {
  if (statSync(path).size > limits.inputFileBytes)
    throw refuse(`is larger than ${limits.inputFileBytes / MB} MB, which is the limit.`);
  const bytes = readFileSync(path);
  const mediaType = findMediaType(bytes);
  if (mediaType) return { mediaType, hash: sha256(bytes) };
  throw refuse(
    bytes.toString('latin1', 0, 40).startsWith('version https://git-lfs')
      ? 'is only a Git LFS pointer. Run `git lfs pull`, or give the checkout step `lfs: true`.'
      : `is not ${FILE_KINDS}. Put text into the input itself, and other files into a \`fixture\`.`,
  );
}

/** Gives a function that finds the files in a case's input and turns. A file that many cases name is read once. */
export function inputFileFinder({
  root,
  folder,
}: Pick<Suite, 'root' | 'folder'>): (
  asked: { input?: unknown; prompt?: unknown; turns?: unknown[] },
  row: Located,
) => CaseFile[] | undefined {
  const contents = new Map<string, Content>();

  function read(name: unknown, place: Place): CaseFile {
    const refuse = (problem: string) => new ConfigError(`$file: ${JSON.stringify(name)} ${problem}`, place);
    if (typeof name !== 'string' || !name.trim()) throw refuse('is not a path. Give the name of one file, as text.');
    if (win32.isAbsolute(name)) throw refuse('is an absolute path. Write it relative to this file.');
    const path = findFile(resolve(dirname(place.file), name));
    if (!path) throw refuse('is not a file. Paths are relative to the file that holds the case.');
    // Its content goes to a model and into the report, so a case must not reach the machine's other files.
    if (!isWithin(root, path) && !isWithin(folder, path))
      throw refuse('is outside the repository, or is a link to a file that is. Copy it into the repository.');
    const content = contents.get(path) ?? readContent(path, refuse);
    contents.set(path, content);
    return { name, path, ...content };
  }

  return (asked, row) => {
    if (!hasFileReference(asked)) return undefined;
    const files: CaseFile[] = [];
    mapFileReferences(asked, ({ $file }, path) => {
      const [key, index] = path;
      if (!files.some(({ name }) => name === $file))
        files.push({ ...read($file, row.at(path)), turn: key === 'turns' ? Number(index) + 1 : undefined });
    });
    return files;
  };
}

/** A link and the file that it leads to both belong to the suite. */
export const inputFilePaths = ({ file, files = [] }: Case): string[] =>
  files.flatMap(({ name, path }) => [resolve(dirname(file), name), path]);
