import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { CallError } from '../io/errors.js';
import { sha256 } from '../io/json.js';
import type { CaseFile } from '../schema/files.js';

/** A case's file with its content, as a server or a model is sent it. */
export class Upload {
  constructor(
    readonly name: string,
    readonly mediaType: string,
    /** In base64. */
    readonly data: string,
  ) {}
}

function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** A code agent is given the file's path, and may have written to it. A verdict on other content would be another case's. */
export function readCaseFile({ name, path, mediaType, hash }: CaseFile): Upload {
  const bytes = readIfThere(path);
  if (!bytes || sha256(bytes) !== hash)
    throw new CallError('unusable', `the file "${name}" has changed since the run began. An agent must only read it.`);
  return new Upload(basename(name), mediaType, bytes.toString('base64'));
}

/** For a report, which does without a file that is too large or has changed. */
export function readCaseFileWithin(file: CaseFile, mostBytes: number): Upload | undefined {
  try {
    return statSync(file.path).size > mostBytes ? undefined : readCaseFile(file);
  } catch {
    return undefined;
  }
}

export const findUploads = (value: unknown): Upload[] =>
  value instanceof Upload ? [value] : typeof value === 'object' ? Object.values(value ?? {}).flatMap(findUploads) : [];
