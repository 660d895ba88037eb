import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Grade } from '../../../schema/trial.js';
import { listEvents, toText } from '../../events.js';
import { describePlace, findFaults } from '../../places.js';
import type { CaseDetail, PageCase, Transcript } from '../page-data.js';
import { Conversation } from './conversation.js';
import { details, findTranscript, nameTrial } from './data.js';
import { ReplyImages } from './images.js';
import { JudgedGrade } from './label-form.js';
import { Graders, Reason, Sentence } from './reason.js';
import { Folded, hasQuery, Query, Text } from './text.js';

export const statusWords = { pass: 'Passed', fail: 'Failed', error: 'Error' };
const endings = { user: 'ended by the user', maxTurns: 'ended at maxTurns', script: 'scripted' };

export const GraderName = ({
  name,
  optional,
  safety,
}: Partial<CaseDetail['graders'][number]> & { name: string }): JSX.Element => (
  <>
    <strong>{name === 'pass' ? 'The agent’s own verdict' : <Text value={name} />}</strong>{' '}
    {optional && <span class="badge">optional: does not decide the trial</span>}
    {safety && <span class="badge">safety</span>}
  </>
);

function GradeRow({
  grade,
  detail,
  trialKey,
}: {
  grade: Grade;
  detail?: CaseDetail;
  /** Absent for a trial from outside the run, which cannot be labelled. */
  trialKey?: string;
}): JSX.Element {
  const { name, pass, score, step } = grade;
  const grader = detail?.graders.find((each) => each.name === name);
  const place = describePlace(grade);
  const status = pass === null ? 'error' : pass ? 'pass' : 'fail';
  return (
    <li class={grader?.optional ? 'optional' : undefined}>
      <span class={`badge ${status}`}>{pass === null ? 'No verdict' : statusWords[status]}</span>{' '}
      <GraderName {...grader} name={name} />
      {step && (
        <>
          {' '}
          at the step of <Text value={step} />
        </>
      )}
      {place && <span class="quiet"> ({place})</span>}
      {score !== undefined && (
        <span class="score">
          {' '}
          {score >= 0 && score <= 1 && (
            <span class={`meter ${status}`}>
              <span style={{ width: `${100 * score}%` }} />
            </span>
          )}{' '}
          score {score}
        </span>
      )}
      <Reason grade={grade} />
      {detail && trialKey && (
        <JudgedGrade answer={{ case: detail.id, trial: trialKey, grader: name }} hasVerdict={pass !== null} />
      )}
    </li>
  );
}

export function Extras({ trial: { reply, diff, log }, other }: { trial: Transcript; other?: Transcript }): JSX.Element {
  const query = useContext(Query);
  const isInSteps = toText(reply?.steps?.flatMap(({ context = [] }) => context)) === toText(reply?.context);
  const patch = diff?.split('\n').map((line) => (
    <div class={line.startsWith('+') ? 'pass' : line.startsWith('-') ? 'fail' : undefined}>
      <Text value={line || ' '} />
    </div>
  ));
  return (
    <>
      {diff === '' && <p class="notice">The agent changed no file.</p>}
      {diff && (
        <details open={diff.length < 5000 || hasQuery(query, diff)}>
          <summary>Changes in the workspace</summary>
          <div class="text code">{patch}</div>
        </details>
      )}
      {reply?.context && !isInSteps && (
        <Folded
          title="Retrieved context"
          always
          value={reply.context.map(toText).join('\n\n')}
          other={other?.reply?.context?.map(toText).join('\n\n')}
        />
      )}
      {reply?.state !== undefined && (
        <Folded
          title="Final state"
          always
          code
          value={toText(reply.state)}
          other={other?.reply && toText(other.reply.state)}
        />
      )}
      {log && <Folded title="Log" always code value={log} />}
    </>
  );
}

function describeUsage({ seconds, tokens, cost, model, planned, cached, endedBy, reply }: Transcript): string {
  return [
    seconds !== undefined && `${seconds} s`,
    typeof tokens === 'number' && `${tokens.toLocaleString('en')} tokens`,
    typeof cost === 'number' && `$${Number(cost.toPrecision(3))}`,
    model,
    planned === false && 'run to confirm',
    cached && 'answered from the cache',
    endedBy && endings[endedBy],
    reply?.traceId && `trace ${reply.traceId}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function BriefNote({ trial: { simulator, unfaithful } }: { trial: Transcript }): JSX.Element | null {
  const discarded = simulator?.discarded ?? 0;
  if (!discarded && !unfaithful) return null;
  return (
    <p class="notice">
      {unfaithful ? (
        <>
          The simulated user left its brief in this conversation: <Text value={unfaithful} />
        </>
      ) : (
        `The simulated user left its brief in ${discarded === 1 ? 'an earlier conversation, which was' : `${discarded} earlier conversations, which were`} discarded. This is the next attempt.`
      )}
    </p>
  );
}

/** What happened in one trial, and why it failed. Where it differs from `other`, that is marked. */
export function Trial({
  item,
  trialKey,
  other,
  named,
}: {
  item: PageCase;
  trialKey: string;
  other?: Transcript;
  named?: boolean;
}): JSX.Element {
  const trial = findTranscript(item.id, trialKey);
  const detail = details.get(item.id);
  const listed = item.trials.find(({ key }) => key === trialKey);
  const status = trial?.status ?? listed?.status;
  const events = trial ? listEvents(trial) : [];
  const counts = (name: string) => status === 'fail' && !detail?.graders.find((each) => each.name === name)?.optional;
  const rank = ({ pass }: Grade) => (pass === false ? 0 : pass === null ? 1 : 2);
  const path = events.flatMap(({ kind, name = '' }) => (kind === 'call' ? name : [])).join(' → ');
  const usual = status === 'pass' || !trial?.reply?.toolCalls ? undefined : detail?.path?.join(' → ');
  return (
    <article class="trial">
      <h2>
        What happened in{' '}
        {named && (
          <>
            <Text value={item.id} />,{' '}
          </>
        )}
        {nameTrial(trialKey)} {status && <span class={`badge ${status}`}>{statusWords[status]}</span>}
      </h2>
      {!trial ? (
        <>
          <p class="quiet">
            {listed
              ? 'This transcript is not in the page, which holds 8 MB of them, failures first. trials.jsonl has it.'
              : 'There is no such trial.'}
          </p>
          {listed?.why && <Sentence value={listed.why} />}
        </>
      ) : (
        <Graders.Provider value={detail?.graders ?? []}>
          <p class="quiet">
            <Text value={trial.note ?? describeUsage(trial)} />
          </p>
          <BriefNote trial={trial} />
          {events.length ? (
            <Conversation
              events={events}
              others={other && listEvents(other)}
              faults={findFaults(trial.grades, counts)}
            />
          ) : (
            <p>The agent gave no reply.</p>
          )}
          {item.bank !== 'holdout' && <ReplyImages trial={trial} />}
          <Extras trial={trial} other={other} />
          {(trial.grades.length > 0 || trial.error) && (
            <h3 class={status === 'pass' ? undefined : 'why'}>
              {{ pass: 'Its grades', fail: 'Why it failed', error: 'Why it has no verdict' }[trial.status]}
            </h3>
          )}
          {trial.error && (
            <div class="text">
              <Sentence value={trial.error} />
            </div>
          )}
          <ul class="grades">
            {trial.grades
              .toSorted((a, b) => rank(a) - rank(b))
              .map((grade) => (
                <GradeRow grade={grade} detail={detail} trialKey={listed?.key} />
              ))}
          </ul>
          {usual !== undefined && usual !== path && (
            <dl class="paths">
              <dt>The baseline’s tools</dt>
              <dd>
                <Text value={usual || 'none'} other={path} />
              </dd>
              <dt>This trial’s tools</dt>
              <dd>
                <Text value={path || 'none'} other={usual} />
              </dd>
            </dl>
          )}
        </Graders.Provider>
      )}
    </article>
  );
}
