import { count } from '../../io/text.js';
import { type Cause, causeCases, causeExample, causesHeading } from '../causes.js';
import { markup } from '../escape.js';
import { linkTo } from './charts.js';
import { rich } from './rich.js';

const MAX_LISTED_CAUSES = 12;

/** Each cause links to its cases, by its number. */
export function causeList(causes: Cause[]): string {
  if (!causes.length) return '';
  const lines = causes.map(
    (cause, index) =>
      `<li><strong>${linkTo({ cause: String(index + 1) }, count(cause.cases.length, 'case'))}: ${rich(cause.title)}.</strong> <bdi class="quiet">${markup(causeCases(cause))}</bdi>
<p>${rich(causeExample(cause))} ${linkTo({ cause: String(index + 1), case: cause.cases[0].id }, 'Open the case')}</p></li>`,
  );
  const list = (some: string[]) => `<ul class="causes">${some.join('')}</ul>`;
  const rest = lines.slice(MAX_LISTED_CAUSES);
  return `<h2>${causesHeading(causes)}</h2>${list(lines.slice(0, MAX_LISTED_CAUSES))}${rest.length ? `<details><summary>${count(rest.length, 'more way')}</summary>${list(rest)}</details>` : ''}`;
}
