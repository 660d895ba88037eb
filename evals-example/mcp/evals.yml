# After `npm ci`, `npm run example:mcp` runs this against a scripted model. With OPENAI_API_KEY set, `agent-evals run` uses a real one.
name: mcp
agent:
  model:
    provider: openai
    model: gpt-5.4-mini
    mcp: [{ command: [node, server.mjs] }]
gateway: true
cases:
  - id: status
    input: What is the status of order A1?
    graders:
      - { type: tools, calls: [{ name: get_order, args: { id: A1 }, error: false }], forbid: cancel_order }
      - { type: contains, value: packed }
  - id: cancel
    input: Please cancel order A1.
    graders: [{ type: tools, calls: [{ name: cancel_order, result: { status: cancelled } }] }]
  - id: lost
    input: What is the status of order A2?
    stubs: [{ tool: get_order, match: { id: A2 }, json: { status: lost } }]
    graders: [{ type: contains, value: lost }]
