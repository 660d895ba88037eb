import { jsonDocument } from './json-document.js';
import { limits } from './limits.js';
import { plainLines, readText } from './read-text.js';
import type { Located } from './validate.js';

export const readJson = (file: string): Located =>
  jsonDocument(plainLines(readText(file, limits.dataFileBytes), file), file);
