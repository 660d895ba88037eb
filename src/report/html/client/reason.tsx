import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Grade } from '../../../schema/trial.js';
import { splitCode } from '../../escape.js';
import type { CaseDetail } from '../page-data.js';
import { Markdown } from './markdown.js';
import { Text } from './text.js';

/** The graders of the case whose trial is drawn. */
export const Graders = createContext<CaseDetail['graders']>([]);

/** One of our own sentences, with its `code` set as code. */
export const Sentence = ({ value }: { value: string }): JSX.Element => (
  <span class="sentence">
    {splitCode(value).map(({ text, code }) =>
      code ? (
        <code>
          <Text value={text} />
        </code>
      ) : (
        <Text value={text} />
      ),
    )}
  </span>
);

/** A code grader's reason quotes patterns and logs, in which an asterisk is no emphasis. A judge's is prose. */
export function Reason({ grade: { name, reason } }: { grade: Grade }): JSX.Element | null {
  const graders = useContext(Graders);
  if (!reason) return null;
  if (graders.find((grader) => grader.name === name)?.prose) return <Markdown value={reason} />;
  return (
    <div class="text">
      <Sentence value={reason} />
    </div>
  );
}
