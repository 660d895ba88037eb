agent: { module: agent.mjs }
judge: { provider: openai, model: test-model }
graders: [{ type: judge, name: tone, rubric: Be strict. }]
cases: [{ id: a, input: good, rubric: Be kind. }]
