const TAGS = 'think|thinking|reasoning|thought';
const opening = new RegExp(`^\\s*<(${TAGS})>`, 'i');

export const startsWithReasoning = (text: string): boolean => opening.test(text);

/** Drops the reasoning at the start of an answer. Reasoning that never ends leaves no answer. */
export function dropReasoning(text: string): string {
  const [, tag] = opening.exec(text) ?? [];
  if (!tag) return text;
  const end = new RegExp(`</${tag}>`, 'i').exec(text);
  return end ? text.slice(end.index + end[0].length).trimStart() : '';
}

/** Drops a code fence around the whole answer. An answer that has several fenced blocks stays as it is. */
export function dropFence(text: string): string {
  const [first = '', ...rest] = text.trim().split(/\r?\n/);
  const [, fence] = /^(`{3,}|~{3,})[\w+#. -]*$/.exec(first) ?? [];
  const closing = fence ? rest.findIndex((line) => line.trimEnd() === fence) : -1;
  return closing >= 0 && closing === rest.length - 1 ? rest.slice(0, -1).join('\n') : text;
}

export const unwrap = (text: string): string => dropFence(dropReasoning(text));
