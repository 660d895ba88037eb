name: stored
agent: { module: agent.mjs }
graders:
  - { type: contains, ignoreCase: false }
  - { type: custom, module: short.mjs }
cases:
  - { id: one, input: hello, expected: hello, metadata: { note: first } }
  - { id: two, input: goodbye, expected: goodbye }
