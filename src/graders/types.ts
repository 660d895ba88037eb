import { contains } from './contains.js';
import { custom } from './custom.js';
import { equals } from './equals.js';
import { forbidden } from './forbidden.js';
import type { GraderType } from './grader.js';
import { grounding } from './grounding.js';
import { hallucination } from './hallucination.js';
import { json } from './json.js';
import { judge } from './judge.js';
import { limit } from './limit.js';
import { number } from './number.js';
import { regex } from './regex.js';
import { replay } from './replay.js';
import { requests } from './requests.js';
import { retrieval } from './retrieval.js';
import { schema } from './schema.js';
import { shell } from './shell.js';
import { similar } from './similar.js';
import { skill } from './skill.js';
import { state } from './state.js';
import { tools } from './tools.js';

export const graderTypes: Record<string, GraderType> = {
  equals,
  contains,
  regex,
  number,
  json,
  state,
  schema,
  tools,
  requests,
  limit,
  shell,
  forbidden,
  skill,
  retrieval,
  custom,
  similar,
  judge,
  grounding,
  hallucination,
  replay,
};
