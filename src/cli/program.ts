import { Command, Option } from 'commander';
import { DEFAULT_SUITE } from '../io/default-suite.js';
import { DEFAULT_CACHE_DIR } from '../pipeline/open/open-gateway.js';
import { HARNESS_VERSION } from '../schema/results.js';
import { groupHelp } from './help-groups.js';
import type { InitFlags } from './init.js';
import { type CommandOutput, DEFAULT_OUT, DEFAULT_REGRADE_OUT, DEFAULT_TRACES_OUT, print } from './print.js';
import { type GivenFlags, regrade, run } from './run.js';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const withSuite = (command: Command): Command =>
  command.argument('[suite]', 'an evals.yml, or its folder', DEFAULT_SUITE);

const withSuiteFlag = (command: Command): Command =>
  command.option('--suite <path>', 'an evals.yml, or its folder', DEFAULT_SUITE);

const withFiles = (command: Command): Command =>
  withSuite(command)
    .option('--thresholds <file>', 'default: thresholds.yml beside the suite')
    .option('--baseline <file>', 'default: baseline.json beside the suite');

const withSelection = (command: Command, subset: string, out: string): Command =>
  command
    .option('--subset <name>', `quick, full, release, challenge or a tag; default: ${subset}`)
    .option('--category <name>', 'only this category; may be repeated', collect)
    .option('--case <id>', 'only this case; may be repeated', collect)
    .option('--concurrency <n>', 'trials at a time; default: the suite’s, or 8')
    .option('--token-budget <n>', 'start no trial once this many tokens are spent')
    .option('--cost-budget <dollars>', 'start no trial once this much is spent')
    .option('--out <dir>', 'where results and reports go', out)
    .option('--reveal-holdout', 'keep and show the content of holdout trials');

const withTrials = (command: Command, trials: string, cache: string): Command =>
  command
    .option('--trials <n>', `planned trials per case; default: ${trials}`)
    .option('--resume [dir...]', 'go on with an earlier run, or join shards; default: the one in --out')
    .option('--cache <mode>', `auto, only, refresh or off; default: ${cache}`)
    .option('--cache-dir <dir>', 'where the gateway keeps model calls', DEFAULT_CACHE_DIR);

const withRunFlags = (command: Command, subset: string, trials: string, cache: string): Command =>
  withTrials(withSelection(withFiles(command), subset, DEFAULT_OUT), trials, cache)
    .option('--variant <name>', 'run one of the suite’s variants in place of its agent')
    .option('--shard <i/n>', 'run one share of the cases, and gate nothing')
    .option('--dry-run', 'list what would run and what it would cost');

/** Every command and flag. All but `run` and `baseline` load their code only when used. */
export function program(signal: AbortSignal): Command {
  const root = new Command('agent-evals')
    .description('Runs an agent’s evals, and tells a regression from noise.')
    .version(HARNESS_VERSION)
    .option('--json', 'print the result as JSON, and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .showSuggestionAfterError()
    .exitOverride()
    .addHelpText('after', '\nStart with `npx agent-evals init`. Exit codes: 0 passed, 1 failed, 2 could not check.');
  const command = (name: string, description: string) => root.command(name).description(description);
  const printing =
    <Arguments extends unknown[]>(work: (...given: Arguments) => CommandOutput | Promise<CommandOutput>) =>
    async (...given: Arguments) =>
      print(await work(...given), Boolean(root.opts().json));
  const running = (name: 'run' | 'baseline') =>
    printing(async (suite: string, { dryRun, from, ...given }: GivenFlags & { dryRun?: boolean; from?: string[] }) => {
      const flags = { ...given, command: name, suite };
      if (dryRun) return (await import('./dry-run.js')).dryRun(flags);
      return from ? (await import('./pool.js')).pool(flags, from) : run(flags, signal);
    });

  withSuite(command('init', 'write a working suite and its workflow'))
    .addOption(
      new Option('--language <name>', 'of the starter agent').choices(['typescript', 'python']).default('typescript'),
    )
    .addOption(new Option('--python', 'the same as --language python').implies({ language: 'python' }))
    .option('--skill', 'write a skill that teaches a coding agent to use the suite')
    .action(printing(async (suite: string, flags: InitFlags) => (await import('./init.js')).init(suite, flags)));
  withRunFlags(command('run', 'run a suite, and compare it with the baseline'), 'full', 'the suite’s, or 1', 'auto')
    .option('--blame', 'after the verdict, find the change to the prompt, tools or settings that broke a case')
    .option('--as-control', 'if the run is red, gather the trials that a control needs')
    .option(
      '--control <results>',
      'such a run on the base, whose breaks are not this change’s; with --as-control, it only hands on its provisional entries',
    )
    .action(running('run'));
  withRunFlags(command('baseline', 'record how often each case passes, in baseline.json'), 'release', '10', 'refresh')
    .option('--only-changed', 'record only new and edited cases')
    .addOption(
      new Option(
        '--from <results...>',
        'pool earlier runs, or record a control’s provisional entries, with no call',
      ).conflicts('dryRun'),
    )
    .action(running('baseline'));
  withTrials(
    withSelection(withSuite(command('compare', 'run variants of the agent side by side')), 'full', DEFAULT_OUT),
    'the suite’s, or 1',
    'off',
  )
    .option('--variant <name>', 'only this variant; may be repeated; default: all', collect)
    .option('--margin <share>', 'the fall in pass rate that a variant must rule out to be no worse; default: 0.03')
    .option('--thresholds <file>', 'for `errorRate`; default: thresholds.yml beside the suite')
    .addOption(
      new Option('--from <results...>', 'compare finished runs, with no call').conflicts([
        'variant',
        'resume',
        'subset',
        'category',
        'case',
        'trials',
      ]),
    )
    .action(
      printing(async (suite: string, flags: Omit<GivenFlags, 'variant'>) =>
        (await import('./compare.js')).compare(suite, flags, signal),
      ),
    );
  withSelection(
    withFiles(command('regrade', 'grade a run’s stored replies again, with no call to the agent')),
    'the run’s',
    DEFAULT_REGRADE_OUT,
  )
    .option('--from <dir>', 'the folder of the run', DEFAULT_OUT)
    .action(printing((suite: string, flags: Parameters<typeof regrade>[1]) => regrade(suite, flags, signal)));
  command('show', 'print one case or trace of the last run')
    .argument('<id>', 'the id of a case or a trace')
    .option('--out <dir>', 'the folder of the run')
    .action(printing(async (id: string, flags: object) => (await import('./show.js')).show(id, flags)));
  command('view', 'open the HTML report of the last run')
    .argument('[dir]', 'the same as --out')
    .option('--out <dir>', 'the folder of the run', DEFAULT_OUT)
    .action(
      printing(async (folder: string | undefined, { out }: { out: string }) =>
        (await import('./show.js')).view(folder ?? out, !root.opts().json),
      ),
    );
  withFiles(command('noise', 'measure flakiness, and suggest thresholds')).action(
    printing(async (suite: string, flags: object) => (await import('./noise.js')).noise({ ...flags, suite })),
  );
  withFiles(command('check', 'audit the dataset and its graders; it runs the suite’s commands, but no agent or model'))
    .option('--no-commands', 'run no setup command and no shell check')
    .action(
      printing(async (suite: string, flags: object) => (await import('./check.js')).check({ ...flags, suite }, signal)),
    );
  withSuite(command('freeze', 'store the dataset’s manifest under its version')).action(
    printing(async (suite: string) => (await import('./check.js')).freeze(suite)),
  );
  withSuiteFlag(command('grade', 'grade production traces'))
    .argument('<traces...>', 'OTLP JSON, ATIF, replies as JSON or JSON Lines, or a trials.jsonl')
    .option(
      '--sample <share>',
      'the share of traces that judges see, besides those with bad feedback or an escalation',
      '100%',
    )
    .option('--out <dir>', 'where the grades go', DEFAULT_TRACES_OUT)
    .action(
      printing(async (files: string[], flags: { suite: string; out: string; sample: string }) =>
        (await import('./traces.js')).grade(files, flags, signal),
      ),
    );
  withSuiteFlag(command('add', 'turn a trace into a draft case, and run it'))
    .argument('[traces...]', 'OTLP JSON, ATIF, replies as JSON or JSON Lines, or a trials.jsonl')
    .option('--update', 'amend the case that --case names')
    .addOption(
      new Option('--failed', 'draft every trace that failed the last `grade`, excluded until it is read').conflicts([
        'update',
        'trace',
        'case',
        'expected',
      ]),
    )
    .option('--trace <id>', 'which trace, where there are several')
    .option('--case <id>', 'the case’s id')
    .option('--category <name>', 'the case’s category')
    .option('--expected <text>', 'what a right answer holds')
    .option('--out <dir>', 'where the results of its run go; with --failed, where `grade` wrote', DEFAULT_OUT)
    .action(
      printing(async (files: string[], flags: { suite: string; out: string }) =>
        (await import('./traces.js')).add(files, flags, signal),
      ),
    );
  withSuiteFlag(command('calibrate', 'compare the suite’s judges with labelled answers'))
    .argument('<labels...>', 'one file for each person: downloaded from the report, or rows of input, output and pass')
    .option('--grader <name>', 'only this judge')
    .option('--min-kappa <n>', 'exit 1 if a judge’s kappa is under this')
    .option('--save', 'write calibration.json beside the suite, for later reports')
    .action(
      printing(async (files: string[], flags: { suite: string }) =>
        (await import('./calibrate.js')).calibrate(files, flags, signal),
      ),
    );
  return groupHelp(root);
}
