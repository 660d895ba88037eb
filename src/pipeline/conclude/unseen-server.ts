import type { Finding } from '../../schema/results.js';
import type { AgentSettings } from '../../schema/suite.js';

interface Remarks {
  findings: Finding[];
  notes: string[];
}

const UNSEEN = 'The gateway cannot see or cache the model calls of an HTTP agent that this run did not start';
const FIX = 'To have the run start the server, set `agent.http.start`.';

/** Adds that the gateway is blind to a server that someone else runs. It is a warning where no live call was wanted. */
export function addUnseenServer({ findings, notes }: Remarks, { http }: AgentSettings, cacheOnly: boolean): Remarks {
  if (!http || http.start) return { findings, notes };
  if (!cacheOnly) return { findings, notes: [...notes, `${UNSEEN}. ${FIX}`] };
  const message = `${UNSEEN}, so they are live in spite of \`cache: only\`. ${FIX}`;
  return { findings: [...findings, { rule: 'config', level: 'warn', subject: 'gateway', message }], notes };
}
