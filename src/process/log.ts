import type { Readable } from 'node:stream';

const KEPT = { start: 2000, end: 6000 };
const EXCERPT_LINES = 10;

/** What a process printed. Of a long log, the start and the end are kept. */
export class Log {
  private text = '';
  private cut = false;

  follow(stream: Readable | null): void {
    stream?.setEncoding('utf8').on('data', (chunk: string) => {
      this.text += chunk;
      if (this.text.length <= KEPT.start + KEPT.end) return;
      this.text = this.text.slice(0, KEPT.start) + this.text.slice(-KEPT.end);
      this.cut = true;
    });
  }

  /** Gives the text so far and starts again. A word that was cut is dropped: half a secret could not be redacted. */
  take(): string | undefined {
    const start = this.text.slice(0, KEPT.start);
    const end = this.text.slice(KEPT.start);
    const text = this.cut ? `${start.replace(/(?<!\S)\S+$/, '')}\n…\n${end.replace(/^\S*/, '')}` : this.text;
    this.text = '';
    this.cut = false;
    return text.trim() || undefined;
  }
}

const traceback = /^Traceback \(most recent call last\):\r?\n((?:(?:[ …].*)?\r?\n)+)(.+)/gm;

/** Python names its error after all the frames, where a message that is shortened would lose it. */
const putErrorsFirst = (log: string): string =>
  log.replace(
    traceback,
    (_, frames: string, error: string) => `${error}\n${frames.match(/^ {2}File .*/gm)?.at(-1) ?? ''}`,
  );

/** The first and last lines of a log, as the end of a message. */
export function excerpt(log = ''): string {
  const lines = putErrorsFirst(log)
    .split('\n')
    .filter((line) => line.trim() && !/^\s+at .*\bnode:/.test(line));
  if (lines.length > 2 * EXCERPT_LINES + 1) lines.splice(EXCERPT_LINES, lines.length - 2 * EXCERPT_LINES, '…');
  return lines.length ? `: ${lines.join('\n')}` : '';
}
