prompts:
  - file://prompt.txt
  - { id: file://prompt.txt, label: named }
providers: [openai:chat:large]
tests:
  - description: europe and beyond
    vars: { country: [France, Peru] }
    assert:
      - { type: contains, value: It is }
  - description: unchecked
    vars: { country: France }
    prompts: [named*]
  - description: judge is down
    vars: { country: France }
    prompts: [named*]
    assert:
      - type: llm-rubric
        value: It is polite.
        provider: { id: 'openai:chat:judge', config: { apiBaseUrl: 'http://127.0.0.1:9/v1', maxRetries: 0 } }
