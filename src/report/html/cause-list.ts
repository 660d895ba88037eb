import { count } from '../../io/text.js';
import { type Cause, causeCases, causeExample, causesHeading, suspectsNote } from '../causes.js';
import { markup } from '../escape.js';
import { linkTo } from './charts.js';
import { rich } from './rich.js';

const MAX_LISTED_CAUSES = 12;

export function causeList(causes: Cause[]): string {
  if (!causes.length) return '';
  const lines = causes.map(
    (cause) =>
      `<li><strong>${linkTo({ cause: cause.title }, count(cause.cases.length, 'case'))}: ${rich(cause.title)}.</strong> <bdi class="quiet">${markup(causeCases(cause))}</bdi>
<p>${rich(causeExample(cause))} ${linkTo({ cause: cause.title, case: cause.cases[0].id }, 'Open the case')}</p></li>`,
  );
  const list = (some: string[]) => `<ul class="causes">${some.join('')}</ul>`;
  const rest = lines.slice(MAX_LISTED_CAUSES);
  const note = suspectsNote(causes);
  return `<h2>${causesHeading(causes)}</h2>${note ? `<p class="quiet">${note}</p>` : ''}${list(lines.slice(0, MAX_LISTED_CAUSES))}${rest.length ? `<details><summary>${count(rest.length, 'more way')}</summary>${list(rest)}</details>` : ''}`;
}
