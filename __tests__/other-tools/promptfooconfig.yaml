description: Capitals
prompts:
  - { id: plain, label: plain, raw: 'What is the capital of {{country}}?' }
  - 'In one word, the capital of {{country}}:'
providers:
  - openai:chat:small
  - { id: 'openai:chat:large', label: large }
defaultTest:
  assert:
    - { type: icontains, value: '{{capital}}' }
tests:
  - description: france
    vars: { country: France, capital: Paris }
  - vars: { country: Australia, capital: Canberra }
  # promptfoo passes this by its threshold, although one assertion fails.
  - description: peru
    vars: { country: Peru, capital: Lima }
    threshold: 0.5
    assert:
      - { type: contains, value: Andes }
