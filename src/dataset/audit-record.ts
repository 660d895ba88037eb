import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shortHash, tryJson, valueAt } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import { writeAtomically } from '../io/write-atomically.js';
import { auditSchema, type Dataset } from '../schema/results.js';
import type { Suite } from '../schema/suite.js';

// What `check` last found in a checkout, for the reports of later runs. Losing it only makes them say that it has not run.

const recordFile = ({ root, file }: Suite): string =>
  join(root, '.agent-evals', 'audits', `${shortHash(pathFrom(root, file))}.json`);

type Audited = NonNullable<Dataset['audit']>;

export function recordAudit(suite: Suite, sha256: string, audit: Audited): void {
  writeAtomically(recordFile(suite), [JSON.stringify({ schemaVersion: 1, sha256, ...audit }), '\n']);
}

export function readAudit(suite: Suite, sha256: string): Audited {
  const stored = existsSync(recordFile(suite)) ? tryJson(readFileSync(recordFile(suite), 'utf8')) : undefined;
  return (valueAt(stored, 'sha256') === sha256 && auditSchema.safeParse(stored).data) || { status: 'not run' };
}
