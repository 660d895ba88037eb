name: coding
agent:
  command: [node, '{{suite}}/agent.mjs', '{{input}}']
  # The same suite with a real coding agent:
  # command: [claude, -p, '{{input}}', --output-format, stream-json, --verbose, --permission-mode, acceptEdits]
  # format: claude
fixture: shop
cases: cases.yml
graders:
  - { type: shell, name: old-tests, cmd: node test.mjs }
  - { type: forbidden, pattern: 'console\.log|TODO', message: leaves debugging or unfinished work behind }
