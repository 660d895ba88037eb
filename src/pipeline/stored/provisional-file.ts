import { readJson } from '../../io/read-json.js';
import { validateStored } from '../../io/validate.js';
import { writeAtomically } from '../../io/write-atomically.js';
import { type Batch, provisionalFileSchema } from '../../schema/provisional.js';

export const readBatches = (file: string): Batch[] =>
  validateStored(provisionalFileSchema, readJson(file), 'list of provisional entries').batches;

export function writeBatches(file: string, batches: Batch[]): void {
  writeAtomically(file, [JSON.stringify({ schemaVersion: 1, batches }), '\n']);
}
