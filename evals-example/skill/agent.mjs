// A scripted stand-in that prints the events of `claude -p --output-format stream-json --verbose`. It picks the skill
// by the phrases quoted in its description, so editing the description changes when it fires.
import { readFileSync } from 'node:fs';

const prompt = process.argv[2];
const [, description] = /^description: (.*)$/m.exec(readFileSync('.claude/skills/release-notes/SKILL.md', 'utf8'));
const fires = [...description.matchAll(/"(.+?)"/g)].some(([, phrase]) => prompt.toLowerCase().includes(phrase));

function section(heading, kind) {
  const lines = [...prompt.matchAll(new RegExp(`${kind}: ([^;]+)`, 'g'))].map(([, change]) => `- ${change}`);
  return lines.length ? [`## ${heading}`, ...lines] : [];
}

const result = fires ? [...section('Added', 'feat'), ...section('Fixed', 'fix')].join('\n') || 'No changes.' : 'Done.';
const emit = (event) => console.log(JSON.stringify(event));
const say = (block) => emit({ type: 'assistant', message: { role: 'assistant', content: [block] } });

emit({ type: 'system', subtype: 'init', model: 'none (a scripted stand-in)' });
if (fires) say({ type: 'tool_use', id: 'call-1', name: 'Skill', input: { skill: 'release-notes' } });
say({ type: 'text', text: result });
emit({ type: 'result', subtype: 'success', is_error: false, result });
