// Bundles src/ into dist/, or into the folder given.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const out = resolve(process.argv[2] ?? 'dist');

function write(path, content) {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  writeFileSync(join(out, path), content);
}

async function bundle(entry, folder) {
  const { code, assets } = await ncc(resolve(entry), {
    cache: false,
    quiet: true,
    transpileOnly: true,
    esm: true,
    assetBuilds: false,
    license: 'licenses.txt',
    externals: { jiti: './jiti/lib/jiti.mjs' },
  }).catch((error) => {
    // Left uncaught, it would print ncc's own minified source.
    console.error(error.message);
    process.exit(1);
  });
  write(join(folder, 'index.js'), code);
  for (const [name, { source }] of Object.entries(assets)) {
    // ncc copies any file that the code seems to name, and points the code at the copy.
    if (!/^(\d+\.index\.js|licenses\.txt|package\.json)$/.test(name))
      throw new Error(`ncc copied ${name} into the bundle`);
    if (name !== 'package.json') write(join(folder, name), source);
  }
}

// The compile cache, on Node 22 and later, has to be on before the bundle is read.
const launcher = (name) => `import module from 'node:module';

module.enableCompileCache?.();
await (await import('./main/index.js')).${name}();
// A socket or an agent's stray child must not keep a finished run alive.
process.stdout.write('', () => process.exit());
`;

rmSync(out, { recursive: true, force: true });
await bundle('src/bundle.ts', 'main');
await bundle('src/worker/index.ts', 'worker');
for (const file of ['worker.py', 'agent_evals_replies.py', 'site/sitecustomize.py'])
  write(join('worker', file), readFileSync(join('src/worker', file)));
// `--require` takes only CommonJS.
await build({
  entryPoints: ['src/worker/preload.ts'],
  bundle: true,
  platform: 'node',
  outfile: join(out, 'worker/preload.cjs'),
});
// ncc would rewrite jiti's own use of `require`, so jiti ships as its makers built it.
for (const file of ['LICENSE', 'lib/jiti.mjs', 'dist/jiti.cjs', 'dist/babel.cjs'])
  write(join('worker/jiti', file), readFileSync(join('node_modules/jiti', file)));
write('package.json', '{ "type": "module" }\n');
write('action.js', launcher('action'));
write('post.js', launcher('post'));
write('cli.js', `#!/usr/bin/env node\n${launcher('cli')}`);
chmodSync(join(out, 'cli.js'), 0o755);
write('index.js', "export { evaluate, loadGrader } from './main/index.js';\n");
// The public types are inferred from zod schemas. Users do not have zod, so its declarations are bundled in.
const types = await rollup({
  input: 'src/index.ts',
  external: /^(?!zod|src|[./])/,
  treeshake: { moduleSideEffects: false },
  // Otherwise the members of a union come in the order in which files happened to load, and two builds can differ.
  plugins: [dts({ respectExternal: true, compilerOptions: { stableTypeOrdering: true } })],
});
await types.write({ file: join(out, 'index.d.ts') });
await build({
  entryPoints: [
    { in: 'src/report/html/client/main.tsx', out: 'client' },
    { in: 'src/report/html/client/style.css', out: 'client' },
  ],
  bundle: true,
  outdir: join(out, 'report'),
  // Each report carries these libraries, and so their notices.
  footer: {
    js: ['preact', 'diff', 'marked']
      .map((name) => `/* ${name}\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}*/`)
      .join('\n'),
  },
});
