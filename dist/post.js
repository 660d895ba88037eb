import module from 'node:module';

module.enableCompileCache?.();
await (await import('./main/index.js')).post();
// A socket or an agent's stray child must not keep a finished run alive.
process.stdout.write('', () => process.exit());
