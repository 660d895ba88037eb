import { asText, type JsonObject, valueAt } from '../io/json.js';
import { clip } from '../io/text.js';

/** What a trace says of how the user fared. */
export interface Signs {
  /** Below 0 is bad. */
  feedback?: number;
  /** The conversation was handed to a person. */
  escalated?: boolean;
  /** A value of either that was not understood, and so may be bad. */
  unclear?: string;
}

const signKey = /(?:^|[._])(?:(feedback)(?:[._](?:score|value|rating))?|escalated)$/i;

/** Reads a reply's keys, or the attributes of a trace's spans. A key may have a prefix, as in `app.user.feedback`. The worst value counts. */
export function readSigns(tables: JsonObject[]): Signs {
  const signs: Signs = {};
  for (const table of tables) {
    for (const key of Object.keys(table)) {
      const match = signKey.exec(key);
      const text = match ? asText(valueAt(table[key], 'score') ?? table[key] ?? '').trim() : '';
      if (!text) continue;
      const figure = Number(text.replace('−', '-'));
      if (match?.[1] && Number.isFinite(figure)) signs.feedback = Math.min(signs.feedback ?? figure, figure);
      else if (!match?.[1] && /^(true|yes|1|false|no|0)$/i.test(text)) signs.escalated ||= /^[ty1]/i.test(text);
      else
        signs.unclear ??= `${clip(key, 40)} is ${JSON.stringify(clip(text, 40))}, and not ${match?.[1] ? 'a number' : 'true or false'}`;
    }
  }
  return signs;
}

export const isTroubled = ({ feedback = 0, escalated, unclear }: Signs): boolean =>
  feedback < 0 || Boolean(escalated) || unclear !== undefined;
