name: sample
agent: { module: agent.mjs }
graders: [{ type: contains }]
cases:
  - { id: first, input: one, expected: one }
  - { id: second, input: two, expected: two }
