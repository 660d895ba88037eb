import { logJson, logText } from '../report/escape.js';

export const DEFAULT_OUT = '.agent-evals/latest';
export const DEFAULT_REGRADE_OUT = '.agent-evals/regraded';
export const DEFAULT_TRACES_OUT = '.agent-evals/traces';

/** What a command has to say, for a program and for a person. */
export interface CommandOutput {
  /** A value, or the pieces of its JSON where it is too large to hold. */
  json: object | (() => Iterable<string> | AsyncIterable<string>);
  /** Where it has colours, it must already be safe for a log. */
  text: () => string;
  coloured?: boolean;
  exit?: number;
}

export const useColour = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const warn = (text: string): void => void process.stderr.write(`${logText(text)}\n`);

const write = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(text, done));

export async function print({ json, text, coloured, exit = 0 }: CommandOutput, asJson: boolean): Promise<void> {
  process.exitCode = exit;
  if (!asJson) await write(`${coloured ? text() : logText(text())}\n`);
  else if (typeof json !== 'function') await write(`${logJson(JSON.stringify(json, null, 2))}\n`);
  else {
    let batch = '';
    for await (const piece of (json as () => AsyncIterable<string>)()) {
      batch += logJson(piece);
      if (batch.length < 1 << 16) continue;
      await write(batch);
      batch = '';
    }
    await write(batch);
  }
}
