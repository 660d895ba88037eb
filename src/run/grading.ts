import { setMaxListeners } from 'node:events';
import { agentFolder } from '../agents/open-agent.js';
import { unwrap } from '../formats/unwrap.js';
import { Functions } from '../graders/functions.js';
import type { GradingContext } from '../graders/grade-reply.js';
import type { ModelChoice, Question } from '../graders/grader.js';
import { judgeModel, promptOf } from '../graders/judging.js';
import { graderTypes } from '../graders/types.js';
import { requireKey } from '../models/keys.js';
import { costOf } from '../models/prices.js';
import type { Grader } from '../records/case.js';
import { CallError, ConfigError, messageOf, type Spend } from '../records/errors.js';
import { tryJson } from '../records/json.js';
import type { Finding } from '../records/results.js';
import type { ModelSettings, Suite } from '../records/suite.js';
import { parseOr } from '../records/validate.js';
import type { Budget } from './budget.js';
import { Caller } from './retry.js';

const JUDGE_SECONDS = 120;

/** What all the grading of one run, audit or batch of traces shares: the budget, the retries and the workers. */
export class Grading {
  readonly caller: Caller;
  /** Why no further trial starts, where it is neither the budget nor a cancel. */
  stoppedBy?: string;
  private readonly halt = new AbortController();
  private readonly functions: Functions;

  constructor(
    private readonly suite: Suite,
    readonly budget: Budget,
    readonly signal: AbortSignal,
    concurrency = suite.settings.concurrency,
  ) {
    const halted = AbortSignal.any([signal, this.halt.signal]);
    setMaxListeners(0, signal, halted);
    this.caller = new Caller(concurrency, suite.settings.retries, halted);
    this.functions = new Functions(suite);
  }

  /** Calls in flight are paid for, and go on to their end. */
  stop(reason: string): void {
    this.stoppedBy ??= reason;
    this.halt.abort();
  }

  get stopped(): boolean {
    return this.signal.aborted || this.stoppedBy !== undefined || this.budget.isSpent;
  }

  /** What the budget has to report, and why the work was stopped, if it was. */
  stopFindings(cutShort: boolean): Finding[] {
    const findings = this.budget.findings(cutShort);
    if (this.stoppedBy)
      findings.push({
        rule: 'errors',
        level: 'error',
        subject: 'suite',
        message: `The run was stopped: ${this.stoppedBy}`,
      });
    if (this.signal.aborted)
      findings.push({
        rule: 'interrupted',
        level: 'error',
        subject: 'suite',
        message: 'The run was cancelled. What it finished is kept.',
      });
    return findings;
  }

  /** Finds a missing key, a grader that cannot be loaded or a schema that is not one, before any call is paid for. */
  async check(graders: Iterable<Grader>): Promise<void> {
    const done = new Set<string>();
    for (const grader of graders) {
      const type = graderTypes[grader.type];
      const identity = grader.file + grader.key;
      if (!type || !(grader.judged || 'check' in type) || done.has(identity)) continue;
      done.add(identity);
      if (grader.judged)
        requireKey(
          this.modelOf(grader.options.model as ModelChoice),
          `the \`${grader.name}\` judge`,
          this.suite.source.at(['judge']),
        );
      await type
        .check?.(grader.options, { functions: this.functions, signal: this.signal }, grader)
        .catch((error: unknown) => {
          this.signal.throwIfAborted();
          throw new ConfigError(`the grader \`${grader.name}\` cannot be used: ${messageOf(error)}`, {
            file: grader.file,
          });
        });
    }
  }

  /** A context for grading one reply. What its judges spend is added to `spent`. */
  context(
    spent: Spend[],
    trial: Partial<Pick<GradingContext, 'cwd' | 'diff' | 'seconds' | 'rerun'>> = {},
  ): GradingContext {
    return {
      cwd: trial.cwd ?? agentFolder(this.suite),
      suiteFolder: this.suite.folder,
      diff: trial.diff,
      seconds: trial.seconds ?? this.suite.settings.timeout,
      signal: this.signal,
      functions: this.functions,
      judge: (question, choice) => this.judge(question, this.modelOf(choice), spent),
      rerun: trial.rerun ?? (() => Promise.reject(new Error('there is no agent to run again.'))),
      failed: (error, { name }) => {
        if (error instanceof CallError && error.fault === 'fatal') this.stop(`\`${name}\`: ${error.message}`);
      },
    };
  }

  close(): void {
    this.functions.close();
  }

  private modelOf(choice: ModelChoice): ModelSettings {
    const settings = judgeModel(this.suite.settings.judge, choice);
    if (settings) return settings;
    throw new ConfigError(
      'a grader needs a model to judge with. Add `judge: { provider: anthropic, model: NAME }` to the suite.',
      this.suite.source.at(['judge']),
    );
  }

  private async judge<Verdict>(question: Question<Verdict>, settings: ModelSettings, spent: Spend[]): Promise<Verdict> {
    const { callModel } = await import('../models/call-model.js');
    const deadline = { seconds: Math.max(JUDGE_SECONDS, this.suite.settings.timeout), signal: this.signal };
    const { text, ending, usage, tokens, model } = await this.caller.call(() =>
      callModel(settings, promptOf(question), deadline),
    );
    const { prices } = this.suite.settings;
    const spend = {
      tokens,
      cost: await costOf(usage, Object.hasOwn(prices, settings.model) ? settings.model : model, prices),
    };
    spent.push(spend);
    this.budget.add(spend);
    this.budget.expect(spend);
    if (ending !== 'done')
      throw new Error(
        ending === 'refused'
          ? 'the judge refused to answer.'
          : 'the judge’s answer was cut off at its token limit. Raise `maxTokens`.',
      );
    const answer = tryJson(unwrap(text));
    if (answer === undefined) throw new Error(`the judge gave no verdict in JSON. It said: ${JSON.stringify(text)}`);
    return parseOr(question.verdict, answer, (message) => new Error(`the judge’s verdict is not valid: ${message}`));
  }
}
