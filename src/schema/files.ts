import { asText, isObject } from '../io/json.js';

/** A file that a case's input names. */
export interface CaseFile {
  /** As the case writes it. */
  name: string;
  /** On this machine, after symbolic links. */
  path: string;
  mediaType: string;
  /** Of its content. */
  hash: string;
  /** In a scripted conversation, the first turn that has it. */
  turn?: number;
}

export interface FileReference {
  $file: unknown;
}

export const isFileReference = (value: unknown): value is FileReference =>
  isObject(value) && '$file' in value && Object.keys(value).length === 1;

type Path = (string | number)[];

/** Copies a value with each `{ $file }` in it changed. */
export function mapFileReferences(
  value: unknown,
  change: (reference: FileReference, path: Path) => unknown,
  path: Path = [],
): unknown {
  if (isFileReference(value)) return change(value, path);
  if (Array.isArray(value)) return value.map((item, index) => mapFileReferences(item, change, [...path, index]));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapFileReferences(item, change, [...path, key])]),
  );
}

export const hasFileReference = (value: unknown): boolean =>
  isFileReference(value) || (typeof value === 'object' && Object.values(value ?? {}).some(hasFileReference));

/** Changes the references to these files. Any other was not checked by the loader, and so is never followed. */
export function mapFiles(value: unknown, files: CaseFile[] | undefined, change: (file: CaseFile) => unknown): unknown {
  if (!files) return value;
  return mapFileReferences(value, (reference) => {
    const file = files.find(({ name }) => name === reference.$file);
    return file ? change(file) : reference;
  });
}

/** A file as the user's own code gets it. */
export const asLocalFile = ({ path, mediaType }: CaseFile): Pick<CaseFile, 'path' | 'mediaType'> => ({
  path,
  mediaType,
});

/** A turn that has files, in words. */
export const describeParts = (parts: (string | FileReference)[]): string =>
  parts.map((part) => (typeof part === 'string' ? part : `[${asText(part.$file)}]`)).join('\n');
