import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { sha256, shortHash } from './json.js';

/** Folders that tools fill, whose content is nobody's work. */
export const generatedFolders = ['.git', 'node_modules', '__pycache__', '.venv', '.agent-evals'].map(
  (name) => `**/${name}/**`,
);

// Git may check the same file out with either line ending. latin1 leaves every other byte as it is.
const fileHash = (file: string): string => sha256(readFileSync(file, 'latin1').replaceAll('\r\n', '\n'));

/** A hash of a file's content, or of a folder's names and contents. */
export function fingerprint(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return 'missing';
  if (!stats.isDirectory()) return fileHash(path);
  const files = globSync('**', { cwd: path, dot: true, ignore: generatedFolders }).sort();
  return shortHash(files.map((file) => [file, fileHash(join(path, file))]));
}

/** `fingerprint` for a pass over many cases that name the same few paths. */
export function fingerprinter(): (path: string) => string {
  const known = new Map<string, string>();
  return (path) => {
    const hash = known.get(path) ?? fingerprint(path);
    known.set(path, hash);
    return hash;
  };
}
