import { dirname, resolve } from 'node:path';
import { fingerprinter } from '../io/fingerprint.js';
import { distinct, shortHash } from '../io/json.js';
import type { Case, Grader } from '../schema/case.js';
import { parseTarget, type Suite } from '../schema/suite.js';
import { describeGrader, formatNeutral, type GraderDefinition, hashAgentWith, hashGrader } from './identity.js';

// The hashes that files of format 1 hold. They are worked out from today's suite, to see whether such a file still matches it.

/** All metadata counted as part of a case. */
export const format1CaseHash = ({ given, expected, metadata }: Case): string =>
  shortHash([given, formatNeutral(expected), metadata]);

/** Options counted as they were written, and code did not count. */
export const format1GraderKey = (definition: GraderDefinition): string => hashGrader(definition, {}, []);

/** A custom grader's own file counted in manifests and in the revision of all graders, but not in its key. */
export function format1GraderDescriber(): (grader: Grader) => string {
  const fingerprintFile = fingerprinter();
  return (grader) => {
    const target = grader.type === 'custom' ? parseTarget(grader.options) : undefined;
    return describeGrader(
      { ...grader, key: grader.format1Key },
      target && fingerprintFile(resolve(dirname(grader.file), target.file)),
    );
  };
}

export const format1GradersRevision = (graders: Grader[]): string =>
  shortHash(distinct(graders.map(format1GraderDescriber())).sort());

/** The agent's imports did not count. */
export const format1AgentHash = (suite: Suite): string => hashAgentWith(suite, suite.agentFiles);
