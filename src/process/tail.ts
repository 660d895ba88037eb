import type { Readable } from 'node:stream';

const KEPT = 8000;

/** The end of what a process printed. */
export class Tail {
  private text = '';
  private cut = false;

  follow(stream: Readable | null): void {
    stream?.setEncoding('utf8').on('data', (chunk: string) => {
      this.text += chunk;
      if (this.text.length <= KEPT) return;
      this.text = this.text.slice(-KEPT);
      this.cut = true;
    });
  }

  /** Gives the text so far and starts again. A word that was cut is dropped: half a secret could not be redacted. */
  take(): string | undefined {
    const text = (this.cut ? this.text.replace(/^\S*/, '…') : this.text).trim();
    [this.text, this.cut] = ['', false];
    return text || undefined;
  }
}

/** The last lines of a log, as the end of a message. */
export const lastLines = (log: string | undefined): string =>
  log
    ? `: ${log
        .split('\n')
        .filter((line) => line.trim())
        .slice(-6)
        .join('\n')}`
    : '';
