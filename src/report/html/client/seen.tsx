import type { JSX } from 'preact';
import type { CaseDetail } from '../page-data.js';
import { Block, Folded, Text } from './text.js';

type Difference = NonNullable<CaseDetail['seen']>[number];

const LONG = 600;

/** A long text opens on its changed words, with the whole of it folded underneath. */
const Side = ({ title, value, other }: { title: string; value: string; other: string }): JSX.Element => (
  <div>
    <p class="quiet">{title}</p>
    {value ? <Block value={value} other={other} brief={value.length > LONG} /> : <p class="quiet">(nothing)</p>}
    {value.length > LONG && <Folded title="All of it" value={value} always />}
  </div>
);

const Change = ({ before, after, moved }: Difference): JSX.Element =>
  moved && before === after ? (
    <Side title="Moved to another place" value={after} other={after} />
  ) : (
    <div class="pair">
      <Side title="Now" value={after} other={before} />
      <Side title="Before" value={before} other={after} />
    </div>
  );

export const Seen = ({ seen = [], prompts = [] }: Pick<CaseDetail, 'seen' | 'prompts'>): JSX.Element => (
  <section class="seen">
    <h2>What the model saw differently</h2>
    {seen.map((difference, index) => (
      <>
        {difference.where !== seen[index - 1]?.where && (
          <h3>
            The <Text value={difference.where.replaceAll('`', '')} />
          </h3>
        )}
        <Change {...difference} />
      </>
    ))}
    {prompts.map((value, index) => (
      <Folded
        title={prompts.length > 1 ? `System prompt ${index + 1} in full` : 'The system prompt in full'}
        value={value}
        always
      />
    ))}
  </section>
);
