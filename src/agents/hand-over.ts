import { isObject } from '../io/json.js';
import { readCaseFile } from '../models/case-file.js';
import type { Case } from '../schema/case.js';
import { asLocalFile, type CaseFile, mapFiles } from '../schema/files.js';
import type { AgentSettings } from '../schema/suite.js';

export type CaseFiles = Pick<Case, 'files' | 'turns' | 'turnParts'>;

/** A conversation is kept as words. This gives the user's messages their files back. */
function withTurnParts(chat: unknown, { turns = [], turnParts }: CaseFiles): unknown {
  if (!turnParts || !Array.isArray(chat)) return chat;
  return chat.map((message: unknown, index) =>
    isObject(message) && message.role === 'user'
      ? { ...message, content: turnParts[index / 2] ?? turns[index / 2] }
      : message,
  );
}

/** An input as this kind of agent gets it. Code runs on this machine and is given a path, and the rest the content. */
export function handOver(input: unknown, item: CaseFiles | undefined, agent: AgentSettings): unknown {
  if (!item?.files || agent.recorded) return input;
  const give = (file: CaseFile) => {
    const upload = readCaseFile(file);
    return (agent.http ?? agent.model) ? upload : asLocalFile(file);
  };
  return mapFiles(withTurnParts(input, item), item.files, give);
}
