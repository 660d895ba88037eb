import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { CallError, errorMessage, shownPath } from '../../io/errors.js';
import type { Deadline } from '../../process/deadline.js';
import { excerpt } from '../../process/log.js';
import { runCommand } from '../../process/run-command.js';
import { withScratch } from '../../process/scratch.js';
import type { Case, Fixture } from '../../schema/case.js';
import type { Suite } from '../../schema/suite.js';

export const needsWorkspace = (item: Case, { fixture, settings }: Suite): boolean =>
  item.fixture.length + item.setup.length + fixture.length > 0 ||
  settings.agent.format === 'claude' ||
  settings.agent.format === 'codex';

/** A user's own git settings, such as signing, hooks or a global ignore file, must not change what a trial sees. */
const plainGit = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'agent-evals',
  GIT_AUTHOR_EMAIL: 'agent-evals@localhost',
  GIT_COMMITTER_NAME: 'agent-evals',
  GIT_COMMITTER_EMAIL: 'agent-evals@localhost',
  // The same files then give the same commit, which a coding agent may quote to its model.
  GIT_AUTHOR_DATE: '2000-01-01T00:00:00Z',
  GIT_COMMITTER_DATE: '2000-01-01T00:00:00Z',
};

/** One trial's own copy of its fixture, as a git repository. */
export class Workspace {
  readonly folder: string;
  /** A second repository, outside the folder, so that the diff holds whatever the agent commits, resets or deletes. */
  private readonly ledger: string;

  constructor(
    scratch: string,
    private readonly item: Case,
    private readonly suite: Suite,
    private readonly deadline: Deadline,
  ) {
    this.folder = join(scratch, 'workspace');
    this.ledger = join(scratch, 'ledger');
  }

  /** Brings the folder to its starting state, whatever it holds. */
  async reset(): Promise<void> {
    try {
      await this.copyFixtures();
      await this.git(['init', '--quiet', '--template=', '--initial-branch=main']);
      await this.runSetup(this.item.setup);
      await this.git(['add', '--all']);
      await this.git(['commit', '--quiet', '--allow-empty', '--no-verify', '--message=Start']);
      await cp(join(this.folder, '.git'), this.ledger, { recursive: true, preserveTimestamps: true });
      // A diff is of text, whatever the workspace's own attributes say.
      await mkdir(join(this.ledger, 'info'), { recursive: true });
      await writeFile(join(this.ledger, 'info', 'attributes'), '* !diff\n');
    } catch (error) {
      this.deadline.signal.throwIfAborted();
      throw new CallError('unusable', `setup failed: ${errorMessage(error)}`);
    }
  }

  /** Does what an agent would: lays files over the workspace, and runs commands in it. */
  async apply({ fixture, setup }: Pick<Case, 'fixture' | 'setup'>): Promise<void> {
    await this.copy(fixture);
    await this.runSetup(setup);
  }

  private async runSetup(commands: string[]): Promise<void> {
    for (const command of commands) {
      const env = { AGENT_EVALS_SUITE: this.suite.folder };
      const { code, ending, log } = await runCommand({ command, cwd: this.folder, env }, this.deadline);
      if (code !== 0) throw new Error(`\`${command}\` ${ending}${excerpt(log)}`);
    }
  }

  async diff(): Promise<string> {
    const through = ['-c', 'core.quotePath=false', `--git-dir=${this.ledger}`, `--work-tree=${this.folder}`];
    await this.git([...through, 'add', '--all']);
    return this.git([...through, 'diff', '--cached', '--no-color', '--no-ext-diff', 'HEAD']);
  }

  private async copyFixtures(): Promise<void> {
    // The folder itself stays, as a worker may be standing in it.
    await mkdir(this.folder, { recursive: true });
    for (const path of [this.ledger, ...(await readdir(this.folder)).map((name) => join(this.folder, name))])
      await rm(path, { recursive: true, force: true });
    await this.copy([...this.suite.fixture, ...this.item.fixture]);
  }

  private async copy(fixture: Fixture): Promise<void> {
    for (const [place, source] of fixture) {
      if (!existsSync(source)) throw new Error(`there is no ${shownPath(source)} to copy.`);
      // A link that was kept would let the agent write through it into the fixture.
      await cp(source, join(this.folder, place), {
        recursive: true,
        dereference: true,
        filter: (path) => basename(path) !== '.git',
      });
    }
  }

  private async git(args: string[]): Promise<string> {
    const { code, ending, stdout, log } = await runCommand(
      { command: ['git', ...args], cwd: this.folder, env: plainGit, capture: true },
      { ...this.deadline, seconds: Math.max(this.deadline.seconds, 120) },
    );
    if (code !== 0) throw new CallError('unusable', `git ${ending}${excerpt(log)}`);
    return stdout;
  }
}

/** Lends `use` a fresh workspace if the case needs one, and removes it afterwards. */
export function withWorkspace<T>(
  item: Case,
  suite: Suite,
  deadline: Deadline,
  use: (workspace?: Workspace) => Promise<T>,
): Promise<T> {
  if (!needsWorkspace(item, suite)) return use();
  return withScratch(async (scratch) => {
    const workspace = new Workspace(scratch, item, suite, deadline);
    await workspace.reset();
    return use(workspace);
  });
}
