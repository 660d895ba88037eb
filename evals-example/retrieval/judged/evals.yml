# The retrieval example with model judges. It needs ANTHROPIC_API_KEY.
name: retrieval-judged
agent:
  python: ../pipeline.py:run
cases: ../cases.jsonl
judge: { provider: anthropic, model: claude-haiku-4-5 }
budget: { tokens: 200000 }
graders:
  - { type: schema, name: schema, step: planner, schema: ../plan.schema.json }
  - { type: grounding, name: grounding, step: writer }
  - { type: hallucination, name: hallucination, step: writer }
  - { type: replay }
