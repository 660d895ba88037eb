import { dirname, resolve } from 'node:path';
import { fingerprint, fingerprinter } from '../io/fingerprint.js';
import { shortHash } from '../io/json.js';
import type { Case, Grader } from '../schema/case.js';
import { parseTarget, type Suite } from '../schema/suite.js';

// What makes a case or a grader the same one as before. The gate, the manifest and the baseline all take it from here.

/** A CSV cannot tell 18 from "18", and a case must not count as edited for moving between formats. */
export const formatNeutral = (value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

type CaseContent = Pick<Case, 'input' | 'turns' | 'environment' | 'setup' | 'expected' | 'metadata' | 'fixture'>;

const asked = ({ input, turns, environment, setup }: CaseContent): unknown[] => [
  formatNeutral(input),
  turns,
  environment,
  setup,
];

export function hashCase(item: CaseContent, fingerprintFile: (path: string) => string): Pick<Case, 'given' | 'hash'> {
  const given = shortHash([...asked(item), item.fixture.map(([place, from]) => [place, fingerprintFile(from)])]);
  return { given, hash: shortHash([given, formatNeutral(item.expected), item.metadata]) };
}

/** It has the fixture as written and not its content, so that a case with an edited fixture keeps its id. */
export const generateId = (item: CaseContent, writtenFixture: unknown, skill: string | undefined): string =>
  shortHash([...asked(item), writtenFixture, skill]);

/** A `message` only words the reason, so changing it does not make another grader. */
export const hashGrader = ({ type, not, step, options }: Pick<Grader, 'type' | 'not' | 'step' | 'options'>): string =>
  shortHash({ type, not, step, options: { ...options, message: undefined } });

/** Gives a hash of all that decides a grader's verdicts, a custom grader's code included. */
export function graderHasher(): (grader: Grader) => string {
  const fingerprint = fingerprinter();
  return ({ key, name, required, safety, type, options, file }) => {
    const target = type === 'custom' ? parseTarget(options) : undefined;
    return [key, name, required, safety, target ? fingerprint(resolve(dirname(file), target.file)) : ''].join(' ');
  };
}

/** A hash of the agent's settings and of the files that they name. An HTTP agent's headers may hold a key, and are left out. */
export const hashAgent = ({ settings: { agent }, agentFiles }: Suite): string =>
  shortHash([{ ...agent, http: agent.http?.url }, agentFiles.map(fingerprint)]);
