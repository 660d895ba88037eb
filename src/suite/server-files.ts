import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { asList, distinct, isObject, own, tryJson, valueAt } from '../io/json.js';
import { filesInCommand, withImports } from '../io/source-files.js';

/** The package.json scripts that a command such as `npm start` or `pnpm run dev` runs. */
function findScripts(line: string, cwd: string): string[] {
  const file = join(cwd, 'package.json');
  const names = [...line.matchAll(/\b(?:npm|pnpm|yarn|bun)\s+(?:run\s+)?([\w:.-]+)/g)].map(([, name = '']) => name);
  if (!names.length || !statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
  const scripts = valueAt(tryJson(new TextDecoder().decode(readFileSync(file))), 'scripts');
  if (!isObject(scripts)) return [];
  return names.map((name) => own(scripts, name)).filter((script) => typeof script === 'string');
}

/** The files that `app.main:app` or `-m app.main` may stand for. */
const findPythonFiles = (line: string): string[] =>
  [...line.matchAll(/(?:^|[\s"'=])([a-z_][\w.]*):[a-z_]|(?:-m|--app)\s+([\w.]+)/gi)].flatMap(([, app, module = '']) => {
    const path = (app ?? module).replaceAll('.', '/');
    return [`${path}.py`, `${path}/__init__.py`, `${path}/__main__.py`];
  });

/** The files that `agent.http.start` names, and those that they import from the folder in which it runs. */
export function findServerFiles(start: string | string[] | undefined, cwd: string, suiteFolder: string): string[] {
  if (start === undefined) return [];
  const line = asList(start).join(' ');
  const scripts = findScripts(line, cwd);
  const commands = [
    start,
    ...scripts,
    ...[line, ...scripts].map(findPythonFiles),
    scripts.length ? ['package.json'] : [],
  ];
  return withImports(distinct(commands.flatMap((command) => filesInCommand(command, cwd, suiteFolder))), [cwd]);
}
