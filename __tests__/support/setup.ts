import fc from 'fast-check';

// No test may reach a real model or a real GitHub, whatever the machine has set.
for (const name of Object.keys(process.env)) {
  if (
    /^(ANTHROPIC|OPENAI|GOOGLE|GEMINI|AZURE|AWS|CLAUDE|CODEX|LANGSMITH|LANGCHAIN|GITHUB|ACTIONS|INPUT|STATE|RUNNER|FLAKY)_/.test(
      name,
    )
  )
    delete process.env[name];
}

// The tests must end alike on a laptop and in CI.
delete process.env.CI;

// No test leaves loopback, and with this set each child process reads a file of certificates before it starts.
delete process.env.NODE_EXTRA_CA_CERTS;

fc.configureGlobal({ seed: 20261225, numRuns: 100 });
