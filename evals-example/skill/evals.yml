name: skill
agent:
  command: [node, '{{suite}}/agent.mjs', '{{input}}']
  # The same suite with Claude Code:
  # command: [claude, -p, '{{input}}', --output-format, stream-json, --verbose, --max-turns, '4']
  format: claude
fixture: { .claude/skills: skills }
cases: [triggers.yml, tasks.yml]
