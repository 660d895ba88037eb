import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnswerRef } from '../review-data.js';
import { toAddress } from './address.js';
import { findLabel, isStored, judgedCases, type Label, review, setLabel, useLabels } from './labels.js';
import { Text } from './text.js';

/** In the review, a label that was given beside the judge's verdict does not count as given. */
export function labelIn(answer: AnswerRef, inReview: boolean): Label | undefined {
  const label = findLabel(answer);
  return inReview && !label?.sampled ? undefined : label;
}

export function LabelForm({ answer, inReview = false }: { answer: AnswerRef; inReview?: boolean }): JSX.Element {
  useLabels();
  const label = labelIn(answer, inReview);
  // A note may be typed before the verdict is given.
  const [draft, setDraft] = useState(findLabel(answer)?.note ?? '');
  const note = label ? (label.note ?? '') : draft;
  const choose = (pass: boolean) => {
    const revised = (label?.sampled && (label.revised === true || label.pass !== pass)) || undefined;
    setLabel(answer, { pass, note: note || undefined, sampled: label?.sampled ?? inReview, revised });
  };
  const button = (pass: boolean, word: string, key: string) => (
    <button
      class={pass ? 'choice pass' : 'choice fail'}
      aria-pressed={label?.pass === pass}
      aria-keyshortcuts={inReview ? key : undefined}
      onClick={() => {
        choose(pass);
      }}
    >
      {word} {inReview && <kbd>{key.toUpperCase()}</kbd>}
    </button>
  );
  return (
    <div class="label" role="group" aria-label={`Your verdict for ${answer.grader}`}>
      {button(true, 'Pass', 'p')}
      {button(false, 'Fail', 'f')}
      <label>
        Note
        <input
          dir="auto"
          value={note}
          placeholder="Why? (optional)"
          onKeyDown={(event) => {
            // What is typed here is no shortcut. Enter and Escape hand the keys back to the page.
            event.stopPropagation();
            if (event.key === 'Enter' || event.key === 'Escape') event.currentTarget.blur();
          }}
          onInput={({ currentTarget: { value } }) => {
            setDraft(value);
            if (label) setLabel(answer, { ...label, note: value || undefined });
          }}
        />
      </label>
      {label && !isStored() && (
        <p class="error" role="alert">
          This browser does not let the page keep your labels. Download them before you close or reload it.
        </p>
      )}
    </div>
  );
}

/** Under a judge's grade on a case's page: how far the judge can be trusted, and a way to disagree with it. */
export function JudgedGrade({ answer, hasVerdict }: { answer: AnswerRef; hasVerdict: boolean }): JSX.Element | null {
  useLabels();
  if (!judgedCases.get(answer.case)?.judges.includes(answer.grader)) return null;
  const agreement = review?.agreements.find(([name]) => name === answer.grader)?.[1];
  const label = findLabel(answer);
  return (
    <div class="judged">
      {agreement && (
        <p class="quiet">
          <Text value={agreement} />
        </p>
      )}
      {hasVerdict && (
        <>
          <p class="speaker">Your verdict</p>
          <LabelForm key={JSON.stringify(answer)} answer={answer} />
        </>
      )}
      {label && (
        <p class="quiet">
          {label.sampled
            ? 'You labelled this in the review.'
            : 'This is outside the sample, so the figures leave it out.'}{' '}
          <a href={toAddress({ review: 'labels' })}>Your labels</a>
        </p>
      )}
    </div>
  );
}
