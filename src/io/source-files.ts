import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const codeFile = /\.([cm]?[jt]sx?|py|sh|rb)$/;
const MAX_SOURCE_FILES = 500;

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** The places where a file's imports, and the prompt files that it names, could be. */
function candidates(file: string, roots: string[]): string[] {
  const text = readFileSync(file, 'utf8');
  const folder = dirname(file);
  // Any other text or data file may be one that the agent writes.
  const prompts = [...text.matchAll(/["']([\w./-]{1,200}\.(md|j2|jinja2?|prompt|txt|ya?ml|json))["']/g)]
    .filter(
      ([, name = '', ending = '']) =>
        !/^(txt|ya?ml|json)$/.test(ending) || /prompt|system|instruction|polic/i.test(name),
    )
    .map(([, name = '']) => resolve(folder, name));
  if (file.endsWith('.py')) {
    const modules = [...text.matchAll(/^[ \t]*(?:from (\.*)([\w.]*) import \(?\s*(\w+)|import ([\w.]+))/gm)].flatMap(
      ([, dots = '', from = '', member = '', plain]) =>
        (dots ? [resolve(folder, '../'.repeat(dots.length - 1))] : [folder, ...roots]).flatMap((root) => {
          const path = join(root, ...(plain ?? from).split('.'));
          return [`${path}.py`, join(path, '__init__.py'), join(path, `${member}.py`)];
        }),
    );
    return [...modules, ...prompts];
  }
  const imports = [...text.matchAll(/\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]{1,200})["']/g)].flatMap(
    ([, name = '']) => {
      const path = resolve(folder, name);
      return [
        path,
        path.replace(/js(x?)$/, 'ts$1'),
        ...['.ts', '.js', '/index.ts', '/index.js'].map((ending) => path + ending),
      ];
    },
  );
  return [...imports, ...prompts];
}

/**
 * Some files, followed by the project's own files that they import or name as prompts. `roots` are Python's import paths.
 * It reads the text and runs nothing, so an import that is computed is missed.
 */
export function withImports(files: string[], roots: string[]): string[] {
  const found = new Set(files);
  for (const file of found) {
    if (found.size >= MAX_SOURCE_FILES || !codeFile.test(file) || !isFile(file)) continue;
    for (const path of candidates(file, roots)) if (!found.has(path) && isFile(path)) found.add(path);
  }
  return [...files, ...[...found].slice(new Set(files).size)];
}

/** A command does not say which of its words are files, so those that exist count, unless it writes to them. */
export function filesInCommand(command: string | string[], cwd: string, suiteFolder: string): string[] {
  const words =
    typeof command === 'string' ? command.replace(/(>|\btee( -a)? )\s*[^\s;&|]+/g, ' ').split(/[\s;&|<>]+/) : command;
  return words
    .filter((word) => word.length < 200)
    .map((word) =>
      resolve(
        cwd,
        word.replace(/["']/g, '').replace(/\{\{suite\}\}|\$\{?AGENT_EVALS_SUITE\}?/, () => suiteFolder),
      ),
    )
    .filter((file) => isFile(file) && statSync(file).size < 1_000_000);
}

export const scriptsInCommand = (...given: Parameters<typeof filesInCommand>): string[] =>
  filesInCommand(...given).filter((file) => codeFile.test(file));
