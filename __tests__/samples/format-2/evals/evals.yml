name: stored
agent: { module: agent.mjs }
graders:
  - type: contains
  - { type: tools, forbid: [delete], safety: true }
cases:
  - { id: steady, input: hello, expected: hello, tags: [a], metadata: { n: 1 } }
  - { id: flaky, category: other, turns: [first, second], expected: second, graders: [{ type: regex, pattern: '^x', required: false }] }
  - { id: coding, input: go, expected: go, environment: { a: 1 }, fixture: repo }
dataset: { version: 1.0.0 }
