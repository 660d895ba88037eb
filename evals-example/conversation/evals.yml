# `npm run example:conversation` runs this with a scripted user. With OPENAI_API_KEY set, `agent-evals run` uses a real model.
name: conversation
agent: { module: agent.mjs }
simulatedUser: { provider: openai, model: gpt-5.4-mini, maxTurns: 6 }
graders:
  - { type: custom, module: confirmed.mjs, name: confirmed-first }
cases: cases.yml
