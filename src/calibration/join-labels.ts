import { groupBy, shortHash } from '../io/json.js';
import type { Label } from './labels.js';

/** An answer, and what the people who labelled it made of it. Each file is one person. */
export interface LabelledAnswer {
  /** The same for as long as the answer and its verdict are, whatever happens to the judge. */
  key: string;
  first: Label;
  labels: Label[];
  /** The majority's verdict. A tie has none. */
  pass?: boolean;
  sampled: boolean;
}

function identify({ case: id, item, reply, diff }: Label): string {
  const { output, context, toolCalls, turns, steps, earlier } = reply;
  // Two trials that differ only in how long they took gave the same answer.
  const shown = JSON.stringify({ context, toolCalls, turns, steps, earlier }, (key, value: unknown) =>
    key === 'seconds' ? undefined : value,
  );
  return shortHash([id, item.graders.map(({ name }) => name), item.input, output, JSON.parse(shown), diff]);
}

/** In someone's own table a repeated row counts each time, and is matched with the same repeat in another's. */
function withIdentities(labels: Label[]): { label: Label; identity: string }[] {
  const repeats = new Map<string, number>();
  return labels.map((label) => {
    const identity = identify(label);
    const inFile = `${identity} ${label.file}`;
    const repeat = label.downloaded ? 0 : (repeats.get(inFile) ?? 0);
    repeats.set(inFile, repeat + 1);
    return { label, identity: `${identity} ${repeat}` };
  });
}

export function joinLabels(all: Label[]): LabelledAnswer[] {
  return [...groupBy(withIdentities(all), ({ identity }) => identity)].flatMap(([identity, group]) => {
    const given = group.map(({ label }) => label);
    const sampled = given.some((label) => label.sampled);
    // Whoever picked the answer had seen the judge's verdict, so they do not outvote those who had not.
    const counted = given.filter((label) => label.sampled === sampled);
    const labels = [...new Map(counted.map((label) => [label.file, label])).values()];
    const lead = labels.reduce((total, label) => total + (label.pass ? 1 : -1), 0);
    const pass = lead ? lead > 0 : undefined;
    const first = labels.find((label) => label.pass === pass) ?? labels[0];
    return first ? { key: shortHash([identity, pass]), first, labels, pass, sampled } : [];
  });
}
