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

fc.configureGlobal({ seed: 20261225, numRuns: 100 });
