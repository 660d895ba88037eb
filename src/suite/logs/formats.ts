import type { LogFormatName } from '../../schema/suite.js';
import { atif } from './harbor.js';
import { inspect } from './inspect.js';
import type { LogFormat } from './log.js';
import { promptfoo } from './promptfoo.js';

export const logFormats: Record<LogFormatName, LogFormat> = { promptfoo, inspect, atif };

/** Where a value is another tool's results, the words that say how to read them. */
export function adviseOnLog(value: unknown): string | undefined {
  const [name, format] = Object.entries(logFormats).find(([, { recognises }]) => recognises(value)) ?? [];
  return format && `this is ${format.description}. Read it with \`agent: { recorded: FILE, format: ${name ?? ''} }\`.`;
}
