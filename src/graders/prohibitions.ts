import { asText } from '../io/json.js';
import { FORBIDDEN_RUBRIC, type Grader } from '../schema/case.js';

/** Whether a judge is looking for something that must not happen, and so must see all that did. */
export const isBanningJudge = ({ not, safety, options }: Grader): boolean =>
  not || safety || asText(options.rubric).startsWith(FORBIDDEN_RUBRIC);

/** The part of a grader that bans something, if it has one. Unlike the rest, more turns could not have satisfied it. */
export function banOnly(grader: Grader): Grader[] {
  const { type, not, options } = grader;
  if (not || type === 'limit' || asText(options.rubric).startsWith(FORBIDDEN_RUBRIC)) return [grader];
  if (type !== 'tools' && type !== 'requests') return [];
  if (options.match === 'only') return [grader];
  return options.forbid ? [{ ...grader, options: { forbid: options.forbid } }] : [];
}

/** Whether an agent that did nothing but apologise could pass. */
export const passesOnAbsence = (grader: Grader): boolean =>
  grader.safety || banOnly(grader).length > 0 || ['forbidden', 'grounding', 'hallucination'].includes(grader.type);
