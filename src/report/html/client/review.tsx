import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listEvents } from '../../events.js';
import type { AnswerRef } from '../review-data.js';
import { toAddress } from './address.js';
import { Conversation } from './conversation.js';
import { InputImages, ReplyImages } from './images.js';
import { LabelForm, labelIn } from './label-form.js';
import { detailOf, downloadLabels, type Label, review, setLabel, transcriptOf, useLabels } from './labels.js';
import { Markdown } from './markdown.js';
import { useShortcuts } from './shortcuts.js';
import { Block, Folded, Text } from './text.js';
import { Extras } from './trial.js';

const sample = review?.sample ?? [];

const addressOf = (index: number): string => toAddress({ review: sample[index] ? String(index + 1) : 'labels' });
const firstUnlabelled = (): number => sample.findIndex((answer) => !labelIn(answer, true));
const gradeOf = (answer: AnswerRef) => transcriptOf(answer)?.grades.find(({ name }) => name === answer.grader);
const countLabels = ({ length }: Label[]): string => `${length} ${length === 1 ? 'label' : 'labels'}`;

const Verdict = ({ pass }: { pass: boolean }): JSX.Element => (
  <span class={pass ? 'badge pass' : 'badge fail'}>{pass ? 'Pass' : 'Fail'}</span>
);

/** Above the list of cases, in a run that has judged answers. */
export function ReviewInvitation(): JSX.Element | null {
  const labels = useLabels();
  if (!review) return null;
  const next = firstUnlabelled();
  return (
    <p class="notice invitation">
      A model judged answers in this run. Does it agree with you?{' '}
      {next >= 0 && <a href={addressOf(next)}>{next ? 'Go on with the review' : 'Review a random sample'}</a>}{' '}
      {labels.length > 0 && <a href={addressOf(-1)}>Your {countLabels(labels)}</a>}
    </p>
  );
}

function JudgeVerdict({ answer, label }: { answer: AnswerRef; label: Label }): JSX.Element {
  const { pass, reason } = gradeOf(answer) ?? {};
  return (
    <>
      <p>
        <strong>{pass === label.pass ? 'The judge agrees.' : 'The judge disagrees.'}</strong>{' '}
        <Verdict pass={pass === true} />
      </p>
      {reason && <Markdown value={reason} />}
    </>
  );
}

/** Nothing here tells how the trial was graded until the person has given a verdict. */
function SampledAnswer({ answer, index }: { answer: AnswerRef; index: number }): JSX.Element {
  const trial = transcriptOf(answer);
  const { asked = [], given = {}, graders = [], expected } = detailOf(answer) ?? {};
  const events = trial ? listEvents(trial) : [];
  const label = labelIn(answer, true);
  return (
    <div class="pair">
      <section>
        <h2>What happened</h2>
        <InputImages id={answer.case} />
        <Conversation events={events.some(({ kind }) => kind === 'user') ? events : [...asked, ...events]} />
        {trial && <ReplyImages trial={trial} />}
        {trial && <Extras trial={trial} />}
        {Object.entries(given).map(([title, value]) => (
          <Folded title={title} value={value} always />
        ))}
      </section>
      <section class="verdict">
        <h2>
          Your verdict on{' '}
          <code>
            <Text value={answer.grader} />
          </code>
        </h2>
        <Block value={graders.find(({ name }) => name === answer.grader)?.expects ?? ''} />
        {expected && <Folded title="The expected answer" value={expected} />}
        <LabelForm answer={answer} inReview />
        <div class="reveal" role="status">
          {label ? (
            <JudgeVerdict answer={answer} label={label} />
          ) : (
            <p class="quiet">The judge’s verdict is hidden until you give yours.</p>
          )}
        </div>
        <p class="steps">
          {index > 0 && (
            <a href={addressOf(index - 1)} aria-keyshortcuts="ArrowLeft">
              Previous <kbd>←</kbd>
            </a>
          )}
          <a class="next" href={addressOf(index + 1)} aria-keyshortcuts="ArrowRight">
            {index === sample.length - 1 ? 'Finish' : label ? 'Next' : 'Skip'} <kbd>→</kbd>
          </a>
        </p>
      </section>
    </div>
  );
}

function LabelRow({ label }: { label: Label }): JSX.Element {
  const { case: id, trial, grader, pass, note, sampled } = label;
  return (
    <li>
      <a href={toAddress({ case: id, trial })}>
        <Text value={id} />
      </a>
      , <Text value={grader} /> <Verdict pass={pass} />{' '}
      {gradeOf(label)?.pass !== pass && <span class="badge error">the judge disagrees</span>}{' '}
      {!sampled && (
        <>
          <span class="badge">outside the sample</span>{' '}
          <button
            aria-label={`Remove the label of ${id}, ${grader}`}
            onClick={() => {
              setLabel(label);
            }}
          >
            Remove
          </button>
        </>
      )}
      {note && <Block value={note} />}
    </li>
  );
}

function LabelList({ labels }: { labels: Label[] }): JSX.Element {
  const counted = labels.filter(({ sampled }) => sampled);
  const agreed = counted.filter((label) => gradeOf(label)?.pass === label.pass);
  const next = firstUnlabelled();
  return (
    <>
      <p>
        {counted.length > 0 && `The judge agrees with you on ${agreed.length} of ${counted.length} sampled answers. `}
        {counted.length < labels.length &&
          'Labels from outside the sample are left out of the figures, as such answers are picked for being wrong. '}
        {next >= 0 && <a href={addressOf(next)}>{next ? 'Go on with the review' : 'Review a random sample'}</a>}
      </p>
      <h2>What to do with them</h2>
      <ol class="instructions">
        <li>
          <button class="download" disabled={!labels.length} onClick={downloadLabels}>
            Download labels.jsonl
          </button>
          <p class="quiet">Until you do, your labels are only in this browser.</p>
        </li>
        <li>
          In the repository, run this on the file, or send the file to someone who can. Name several people’s files to
          join them.
          <Block value={review?.command ?? ''} code />
        </li>
        <li>Commit the calibration.json that it writes. Later reports then say how well each judge agrees with you.</li>
      </ol>
      <h2>{countLabels(labels)}</h2>
      <ul class="grades labels">
        {labels.map((label) => (
          <LabelRow label={label} />
        ))}
      </ul>
    </>
  );
}

/** `place` is the number of an answer in the sample. Anything else opens the list of labels. */
export function Review({ place }: { place: string }): JSX.Element {
  const labels = useLabels();
  const index = Number(place) - 1;
  const answer = sample[index];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [place]);
  useShortcuts();
  return (
    <div class="review">
      <nav aria-label="Review">
        <a href={toAddress({})} aria-keyshortcuts="Escape">
          ← All cases <kbd>Esc</kbd>
        </a>
        {answer && <a href={addressOf(-1)}>Download your {countLabels(labels)}…</a>}
      </nav>
      <h1 ref={heading} tabIndex={-1}>
        {answer ? `Answer ${index + 1} of ${sample.length}` : 'Your labels'}
      </h1>
      {answer ? (
        <>
          <p class="quiet">
            These are drawn at random from {review?.answers.toLocaleString('en')} different judged answers, so you can
            stop at any point.
          </p>
          <SampledAnswer key={place} answer={answer} index={index} />
        </>
      ) : (
        <LabelList labels={labels} />
      )}
    </div>
  );
}
