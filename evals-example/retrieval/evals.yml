name: retrieval
agent:
  python: pipeline.py:run
cases: cases.jsonl
graders:
  - { type: contains, name: correct }
  - { type: schema, name: schema, step: planner, schema: plan.schema.json }
  # judged/evals.yml has a model do this check, and look for hallucinations too.
  - { type: custom, name: quotes-source, step: writer, python: 'graders.py:quotes_source' }
  - { type: replay }
