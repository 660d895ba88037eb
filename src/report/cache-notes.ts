import { distinct } from '../io/json.js';
import { count, listed, number } from '../io/text.js';
import type { Results } from '../schema/results.js';
import { spentText } from './facts.js';

const months = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
const dateLike = new RegExp(
  `\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|\\b(${months})[a-z]* \\d|\\d (${months})|\\b(mon|tues|wednes|thurs|fri|satur|sun)day`,
  'i',
);

const quoted = (text: string): string => (text ? `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ')}\`` : 'nothing');

function describeMiss({ where, cases, before, after, moved }: NonNullable<Results['cacheMisses']>[number]): string {
  if (where === 'credential')
    return `The agent’s requests have lost their key, in ${count(cases, 'case')}. Check the name of its variable.`;
  if (moved && before === after)
    return `The model saw a block of the ${where} in another place, ${count(cases, 'case')}: ${quoted(after)}.`;
  const dated = where === 'system prompt' && dateLike.test(before) && dateLike.test(after);
  const change = before || after ? `: ${quoted(before)} → ${quoted(after)}` : '';
  return `${where.startsWith('request to') ? 'The agent made' : 'The model saw'} a change in the ${where}, ${count(cases, 'case')}${change}.${dated ? ' If that is only today’s date, add a pattern for it to `gateway.ignore`. Text that stands in the repository is never masked.' : ''}`;
}

function describeMasking(cases: Results['cases']): string[] {
  const masked = cases.flatMap(({ trials }) => trials.find((trial) => trial.masked)?.masked ?? []);
  const changes = distinct(masked.map(({ before, after }) => `${quoted(before)} → ${quoted(after)}`));
  const note = `\`gateway.ignore\` masked a difference in the system prompt, ${count(masked.length, 'case')}: ${listed(changes, 3)}. Cached answers were used all the same.`;
  return masked.length ? [note] : [];
}

/** What the model saw differently. */
export const changeNotes = ({ cacheMisses = [] }: Results): string[] => cacheMisses.map(describeMiss);

/** What was masked, and what was spent and saved. */
export function cacheNotes({ summary, cases }: Results): string[] {
  const { modelCalls, saved } = summary;
  return [
    ...describeMasking(cases),
    ...(modelCalls?.cached && saved
      ? [
          `Model calls: ${number(modelCalls.live)} live and ${number(modelCalls.cached)} from the cache. Spent: ${spentText(summary)}. Saved: ${spentText(saved)}.`,
        ]
      : []),
  ];
}
