import { appendFileSync, closeSync, mkdirSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';

const BATCH_CHARACTERS = 1 << 16;

/** Writes a file from pieces. Whenever the process is killed, the file is either as it was or complete. */
export function writeAtomically(file: string, pieces: Iterable<string>): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.new`;
  const handle = openSync(draft, 'w');
  try {
    let batch = '';
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_CHARACTERS) continue;
      appendFileSync(handle, batch);
      batch = '';
    }
    appendFileSync(handle, batch);
  } finally {
    closeSync(handle);
  }
  renameSync(draft, file);
}
