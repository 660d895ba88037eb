type Cause = [sign: RegExp, advice: string];

const pasted: Cause[] = [
  [/^\s*```/, 'Remove the Markdown code fence.'],
  [/^[^"]*\u00a0/, 'The line has a no-break space; type a plain one.'],
];

const causes: Record<'JSON' | 'YAML', Cause[]> = {
  JSON: [...pasted, [/^\[$/, 'A list over several lines belongs in a .json file.']],
  YAML: [...pasted, [/^ *\t/, 'Indent the line with spaces, not a tab.']],
};

/** What a person can fix in a line that a parser refused in its own terms: nothing, or a space and a sentence. */
export function likelyCause(format: keyof typeof causes, text: string, line: number): string {
  const content = text.split('\n', line).at(-1) ?? '';
  const found = causes[format].find(([sign]) => sign.test(content));
  return found ? ` ${found[1]}` : '';
}
