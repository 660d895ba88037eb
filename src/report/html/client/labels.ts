import { useEffect, useState } from 'preact/hooks';
import type { CaseDetail, Transcript } from '../page-data.js';
import type { AnswerRef, ReviewData } from '../review-data.js';
import { details, findTranscript } from './data.js';

// A person's labels: kept in the browser, and downloaded as the file that `calibrate` reads.

export const [review] = JSON.parse(document.getElementById('review')?.textContent ?? '[]') as (
  ReviewData | undefined
)[];

export const judgedCases = new Map(review?.cases.map((item) => [item.id, item]));

export interface Label extends AnswerRef {
  pass: boolean;
  note?: string;
  /** It was given in the review, with the judge's verdict hidden. */
  sampled: boolean;
  /** It was changed once the judge's verdict was shown. */
  revised?: boolean;
}

const storageKey = `agent-evals labels ${review?.run ?? ''}`;
const listeners = new Set<(labels: Label[]) => void>();
let labels: Label[] = [];
let stored = true;

/** False once the browser has refused to keep the labels. They then last until the page is closed. */
export const isStored = (): boolean => stored;

function publish(next: Label[]): void {
  labels = next;
  for (const listener of listeners) listener(next);
}

function load(): void {
  try {
    const found: unknown = JSON.parse(localStorage.getItem(storageKey) ?? '[]');
    publish(Array.isArray(found) ? (found as Label[]) : []);
  } catch {
    stored = false;
  }
}

if (review) {
  load();
  // The report may be open in another tab too.
  addEventListener('storage', load);
}

const isOf = (answer: AnswerRef) => (label: AnswerRef) =>
  label.case === answer.case && label.trial === answer.trial && label.grader === answer.grader;

export const findLabel = (answer: AnswerRef): Label | undefined => labels.find(isOf(answer));

/** With no `label`, the answer's label is removed. */
export function setLabel(answer: AnswerRef, label?: Omit<Label, keyof AnswerRef>): void {
  if (stored) load();
  const index = labels.findIndex(isOf(answer));
  const next = labels.toSpliced(index < 0 ? labels.length : index, 1, ...(label ? [{ ...label, ...answer }] : []));
  try {
    localStorage.setItem(storageKey, JSON.stringify(next));
  } catch {
    stored = false;
  }
  publish(next);
}

export function useLabels(): Label[] {
  const [, setShown] = useState(labels);
  useEffect(() => {
    listeners.add(setShown);
    setShown(labels);
    return () => {
      listeners.delete(setShown);
    };
  }, []);
  return labels;
}

export const transcriptOf = ({ case: id, trial }: AnswerRef): Transcript | undefined =>
  review?.transcripts.find((each) => each.id === id && each.key === trial) ?? findTranscript(id, trial);

export const detailOf = ({ case: id }: AnswerRef): (CaseDetail & { expected?: string }) | undefined =>
  review?.details.find((each) => each.id === id) ?? details.get(id);

/** `calibrate` takes the input from the case. This copy is for readers, and for when the case has been edited. */
function inputOf(label: Label, { reply, chat }: Transcript): unknown {
  if (reply?.turns) return undefined;
  const [first] = detailOf(label)?.asked ?? [];
  if (judgedCases.get(label.case)?.inputIsText) return first?.text;
  // A case with no input is judged on the reply's messages, which the page has whole only for the sample.
  return first || reply?.messages ? undefined : chat;
}

/** A row holds all that the judge saw, so that an edited rubric can be tried on the same answer. */
function toRow(label: Label): object[] {
  const transcript = transcriptOf(label);
  const item = judgedCases.get(label.case);
  if (!transcript?.reply || !item) return [];
  const { grader, pass, note, sampled, revised } = label;
  const { output, ...rest } = transcript.reply;
  const reply = { ...rest, usage: undefined, tokens: undefined, cost: undefined, traceId: undefined };
  const input = inputOf(label, transcript);
  const { id, given } = item;
  return [{ case: id, grader, pass, note, sampled, revised, input, output, reply, diff: transcript.diff, given }];
}

export function downloadLabels(): void {
  const lines = labels.flatMap(toRow).map((row) => `${JSON.stringify(row)}\n`);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(lines, { type: 'application/jsonl' }));
  link.download = 'labels.jsonl';
  link.click();
}
