import { assessCalibration } from '../calibration/standing.js';
import { listCommands } from '../dataset/audit-commands.js';
import { warning } from '../dataset/audit-finding.js';
import { recordAudit } from '../dataset/audit-record.js';
import { audit } from '../dataset/audit.js';
import { changesText, freeze as freezeDataset } from '../dataset/freeze.js';
import { buildManifest } from '../dataset/manifest.js';
import { NEAR } from '../dataset/near-copies.js';
import { nameSuiteIn } from '../io/default-suite.js';
import { errorMessage, shownPlace } from '../io/errors.js';
import { pathFrom } from '../io/paths.js';
import { count, listed, number, percent } from '../io/text.js';
import { localBaseline } from '../pipeline/plan/applied-baseline.js';
import { openSuite } from '../pipeline/plan/open-suite.js';
import type { ProjectFiles } from '../pipeline/plan/options.js';
import { openProject } from '../pipeline/plan/project.js';
import { oneLine, workflowAnnotation } from '../report/escape.js';
import { columns, paragraphs } from '../report/text/terminal.js';
import { redactor } from '../run/secrets/redact.js';
import { selectCases } from '../suite/select.js';
import { type CommandOutput, warn } from './print.js';

const MAX_FINDINGS_SHOWN = 100;

export async function check(
  options: ProjectFiles & { commands?: boolean },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const project = openProject(options);
  const { suite } = project;
  localBaseline(project);
  if (suite.cases.every(({ excluded }) => excluded)) selectCases(suite, project.thresholds, {});
  const { commands = true } = options;
  const result = await audit(suite, signal, commands);
  const ofJudges = assessCalibration(project).flatMap(({ warning: message }) =>
    message ? warning('calibration', { file: project.calibrationFile, line: 1 }, message) : [],
  );
  const findings = redactor(suite)(
    [...result.findings, ...ofJudges].map((finding) => ({
      ...finding,
      message: nameSuiteIn(finding.message, options.suite),
    })),
  );
  const fromRoot = findings.map((finding) => ({ ...finding, file: pathFrom(suite.root, finding.file) }));
  const faults = findings.filter(({ level }) => level === 'fail').length;
  const untried = commands ? 0 : suite.cases.filter((item) => !item.excluded && listCommands(item).length).length;
  try {
    recordAudit(suite, buildManifest(suite).sha256, {
      status: faults ? 'failed' : 'passed',
      date: new Date().toISOString().slice(0, 10),
      faults,
      warnings: findings.length - faults,
      commands: !untried,
    });
  } catch (error) {
    warn(`Reports will not know of this audit, as it could not be noted: ${errorMessage(error)}`);
  }
  // In a workflow these put each finding on its line. They go to stderr, so that `--json` stays whole.
  if (process.env.GITHUB_ACTIONS) {
    for (const { file, line = 1, level, rule, message } of fromRoot.slice(0, MAX_FINDINGS_SHOWN))
      process.stderr.write(
        workflowAnnotation({ file, line, level: level === 'fail' ? 'failure' : 'warning', title: rule, message }),
      );
  }
  const coverage = Object.entries(result.coverage).map(([facet, counts]) => [
    `By ${facet}`,
    listed(
      Object.entries(counts).map(([name, cases]) => `${name} ${number(cases)}`),
      20,
    ) || 'none',
  ]);
  return {
    json: { ...result, verdict: faults ? 'fail' : 'pass', findings: fromRoot, untried },
    exit: faults ? 1 : 0,
    text: () =>
      paragraphs([
        oneLine(
          `${faults ? '❌' : '✅'} ${suite.name}: ${count(result.cases, 'case')}${result.excluded ? ` and ${number(result.excluded)} excluded` : ''}, ${count(faults, 'fault')}, ${count(findings.length - faults, 'warning')}`,
        ),
        findings
          .slice(0, MAX_FINDINGS_SHOWN)
          .map((finding) =>
            oneLine(`${shownPlace(finding)}: ${finding.level === 'fail' ? 'fault' : 'warning'}: ${finding.message}`),
          )
          .join('\n'),
        findings.length > MAX_FINDINGS_SHOWN &&
          `… and ${number(findings.length - MAX_FINDINGS_SHOWN)} more; --json lists them all.`,
        untried > 0 && `The shell checks of ${count(untried, 'case')} were not tried, because of \`--no-commands\`.`,
        columns(coverage, 0),
        'holdout' in result.coverage.bank &&
          `A near copy shares ${percent(NEAR)} or more of its words and word pairs (Jaccard similarity). Finding none does not prove that the holdout is uncontaminated: a paraphrase or a model’s training data would not show.`,
      ]),
  };
}

export function freeze(path: string): CommandOutput {
  const frozen = freezeDataset(openSuite(path));
  const { version, sha256, file, previous, written, added } = frozen;
  const since = previous ? `Since ${previous}, ${changesText(frozen)}.` : `It has ${count(added.length, 'case')}.`;
  return {
    json: frozen,
    text: () =>
      written
        ? `Froze ${version} (${sha256.slice(0, 12)}) in ${file}. Commit it.\n${since}`
        : `${version} is already frozen, and unchanged.`,
  };
}
