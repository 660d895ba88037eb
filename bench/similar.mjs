// Runs the `similar` grader with a real embedding model, all-MiniLM-L6-v2, and prints the scores that docs/graders.md gives.
//
//   pip install onnxruntime 'tokenizers<1' huggingface_hub numpy
//   node bench/similar.mjs [PYTHON]
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const value = 'Your refund has been approved.';
const answers = {
  paraphrase: 'We have accepted your request for a refund.',
  'loose paraphrase': 'You will get your money back.',
  negation: 'Your refund has not been approved.',
  opposite: 'Your refund has been denied.',
  unrelated: 'The shop opens at nine.',
};

const server = spawn(process.argv[2] ?? 'python3', [join(import.meta.dirname, 'embedding_server.py')], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [port] = await once(server.stdout, 'data');
const folder = mkdtempSync(join(tmpdir(), 'similar-'));
try {
  const suite = {
    agent: { module: 'agent.mjs' },
    gateway: true,
    embedder: { provider: 'openai', model: 'all-MiniLM-L6-v2', baseUrl: `http://127.0.0.1:${Number(port)}/v1` },
    graders: [{ type: 'similar', value }],
    cases: Object.entries(answers).map(([id, input]) => ({ id, input })),
  };
  writeFileSync(join(folder, 'evals.json'), JSON.stringify(suite));
  writeFileSync(join(folder, 'agent.mjs'), 'export default ({ input }) => input;');
  const run = () => {
    const cli = join(import.meta.dirname, '../dist/cli.js');
    const options = { cwd: folder, env: { PATH: process.env.PATH, OPENAI_API_KEY: 'fake-key' }, encoding: 'utf8' };
    return JSON.parse(spawnSync(process.execPath, [cli, 'run', '.', '--json'], options).stdout);
  };
  const first = run();
  const second = run();
  console.log(`Compared with: ${value}`);
  console.table(first.cases.map(({ id, trials }) => ({ id, answer: answers[id], score: trials[0].grades[0].score })));
  console.log(`Tokens paid for: ${first.summary.tokens} in the first run, and ${second.summary.tokens} in the second.`);
} finally {
  server.kill();
  rmSync(folder, { recursive: true });
}
