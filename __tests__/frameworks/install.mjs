// Installs the real frameworks beside this file, at their pinned versions. It does nothing if they are up to date.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

process.chdir(import.meta.dirname);

function install(pins, stamp, command) {
  const wanted = readFileSync(pins, 'utf8');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  execSync(command, { stdio: 'inherit' });
  writeFileSync(stamp, wanted);
}

if (parseInt(process.versions.node) < 22) throw new Error('The frameworks need Node 22 or later.');
install('package-lock.json', 'node_modules/.installed', 'npm ci --no-audit --no-fund');
// LiteLLM and Google's ADK need other versions of some packages, so they have an environment of their own.
for (const folder of ['.', 'apart'])
  install(
    `${folder}/requirements.txt`,
    `${folder}/.venv/installed`,
    `cd ${folder} && "${process.env.PYTHON ?? 'python3'}" -m venv .venv && .venv/bin/pip install --quiet --no-deps -r requirements.txt`,
  );
