import type { Target } from '../schema/suite.js';

// What differs on Windows. Each function takes the platform, so that its Windows branch can be tested anywhere.

/** A Windows virtual environment has no `python3`, and keeps its programs under Scripts. */
export function findInterpreter(written: string | undefined, platform: string = process.platform): string {
  if (platform !== 'win32') return written ?? 'python3';
  return written?.replace(/[\\/]bin[\\/]python[\d.]*$/, '\\Scripts\\python.exe') ?? 'python';
}

/** Node blocks on a synchronous Windows pipe that is read and written at once. Python cannot read the other kind. */
export const channelType = (language: Target['language']): 'pipe' | 'overlapped' =>
  language === 'python' ? 'pipe' : 'overlapped';

/** Whether the shell could not run a command at all. cmd.exe exits with 1 and quotes the command's name, in the user's language. */
export function shellCouldNotRun(
  command: string,
  code: number | null,
  log = '',
  platform: string = process.platform,
): boolean {
  if (code === null || code === 126 || code === 127) return true;
  if (platform !== 'win32') return false;
  const programs = command.split(/[&|]+/).map((part) => part.trim().split(/\s/)[0] ?? '');
  return (
    code === 9009 || (code === 1 && programs.some((name) => log.includes(`'${name}'`) || log.includes(`"${name}"`)))
  );
}
