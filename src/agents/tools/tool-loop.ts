import type { ModelMessage, ToolResultPart } from 'ai';
import { lastUserText } from '../../formats/messages/read-history.js';
import { readReply } from '../../formats/reply.js';
import { dropReasoning } from '../../formats/unwrap.js';
import { CallError, type Spend, timedOut } from '../../io/errors.js';
import { asList, asText, isObject } from '../../io/json.js';
import { count } from '../../io/text.js';
import { askModel } from '../../models/ask-model.js';
import type { AskedCall, Completion, Prompt } from '../../models/call-model.js';
import type { Deadline } from '../../process/deadline.js';
import type { ToolCall } from '../../schema/reply.js';
import type { ModelAgentSettings, SuiteSettings } from '../../schema/suite.js';
import { DEFAULT_MAX_STEPS, type ToolOutcome } from '../../schema/tools.js';
import { totalSpend } from '../../schema/trial.js';
import type { Answer, CallContext } from '../agent.js';
import { describeUnanswered, type PreparedAnswers } from './prepared-answers.js';
import type { Toolbox } from './toolbox.js';

export interface LoopSettings {
  model: ModelAgentSettings;
  prices: SuiteSettings['prices'];
  toolbox: Toolbox;
  answers: PreparedAnswers;
}

const toResultPart = ({ id, name }: AskedCall, outcome: ToolOutcome): ToolResultPart => ({
  type: 'tool-result',
  toolCallId: id,
  toolName: name,
  output:
    'error' in outcome ? { type: 'error-text', value: outcome.error } : { type: 'text', value: asText(outcome.result) },
});

/** A step as graders read it, without the model's reasoning. */
function toShownMessage({ text, toolCalls = [] }: Completion): ModelMessage {
  const said = dropReasoning(text);
  return {
    role: 'assistant',
    content: [
      ...(said || !toolCalls.length ? [{ type: 'text', text: said } as const] : []),
      ...toolCalls.map(
        ({ id, name, args }) => ({ type: 'tool-call', toolCallId: id, toolName: name, input: args }) as const,
      ),
    ],
  };
}

/** One turn of the `model` agent: it calls the model, and answers its tool calls, until the model asks for none. */
export class ToolLoop {
  /** All that the model has been sent, and has answered. A conversation's next turn goes on from it. */
  readonly history: ModelMessage[];
  private readonly shown: ModelMessage[];
  private readonly steps: (Completion & Spend)[] = [];
  private readonly calls: ToolCall[] = [];
  /** The time of the model's answers and the tools'. Waiting to try a call again is not the agent's. */
  private seconds = 0;

  constructor(
    private readonly settings: LoopSettings,
    private readonly prompt: Prompt,
    private readonly context: CallContext,
  ) {
    this.history = [...prompt.messages];
    this.shown = [{ role: 'user', content: lastUserText(asList(prompt.verbatim ?? prompt.messages)) ?? '' }];
  }

  async run(): Promise<Answer & { seconds: number }> {
    const { model, toolbox } = this.settings;
    const { maxSteps = DEFAULT_MAX_STEPS } = model;
    for (;;) {
      const step = await this.askModel();
      const { toolCalls: asked = [], ending } = step;
      const first = this.calls.length;
      this.steps.push(step);
      this.history.push(...(step.messages ?? []));
      this.shown.push(toShownMessage(step));
      // A call counts against a ban from the moment that it is asked for.
      this.calls.push(...asked.map(({ name, args }) => ({ name, args })));
      this.report();
      if (!asked.length || ending === 'cut off' || this.steps.length >= maxSteps) {
        toolbox.requireAlive();
        const note =
          asked.length > 0 &&
          ending !== 'cut off' &&
          `It still asked for a tool after ${count(maxSteps, 'step')}, which is \`maxSteps\`.`;
        return {
          raw: { ...this.describe(), finished: !asked.length && ending !== 'cut off' },
          seconds: this.seconds,
          log: [toolbox.log.take(), note].filter(Boolean).join('\n') || undefined,
        };
      }
      // One at a time, so that the same calls meet the same answers in every trial.
      for (const [index, call] of asked.entries()) {
        const outcome = await this.answer(call);
        const message: ModelMessage = { role: 'tool', content: [toResultPart(call, outcome)] };
        this.calls[first + index] = { name: call.name, args: call.args, ...outcome };
        this.history.push(message);
        this.shown.push(message);
        this.report();
      }
    }
  }

  private timeLeft(): Deadline {
    const { seconds, signal } = this.context;
    signal.throwIfAborted();
    if (this.seconds >= seconds) throw timedOut(seconds);
    return { seconds: seconds - this.seconds, signal };
  }

  private async askModel(): Promise<Completion & Spend> {
    const { model, prices, toolbox } = this.settings;
    const { send, loop, seconds } = this.context;
    const prompt = { ...this.prompt, messages: this.history, tools: toolbox.tools };
    const ask = () => askModel(model, prompt, { ...this.timeLeft(), send }, prices);
    const step = await (loop ? loop.takeStep(ask) : ask()).catch((error: unknown) => {
      throw error instanceof CallError && error.details.timedOut ? timedOut(seconds, toolbox.log.take()) : error;
    });
    this.seconds += step.seconds;
    return step;
  }

  private async answer(call: AskedCall): Promise<ToolOutcome & Pick<ToolCall, 'seconds'>> {
    const { answers, toolbox } = this.settings;
    const { name, args } = call;
    if (!toolbox.tools.some((tool) => tool.name === name)) return { error: `There is no tool named ${name}.` };
    if (call.invalid || !isObject(args)) return { error: 'The arguments are not a JSON object.' };
    const prepared = answers.take(call);
    if (prepared?.stub) this.context.loop?.noteStub(prepared.stub);
    if (prepared) return prepared.outcome;
    const began = performance.now();
    const outcome = answers.allowsLiveTools ? await toolbox.call(name, args, this.timeLeft()) : undefined;
    if (!outcome) {
      const problem = describeUnanswered(call);
      this.context.loop?.noteUnanswered(problem);
      throw new CallError('unusable', problem, { log: toolbox.log.take() });
    }
    const seconds = (performance.now() - began) / 1000;
    this.seconds += seconds;
    return { ...outcome, seconds };
  }

  private describe() {
    const { steps } = this;
    const counted = steps.every(({ usage }) => usage);
    return {
      messages: [...this.shown],
      toolCalls: [...this.calls],
      usage: counted ? steps.map(({ usage }) => usage) : undefined,
      cost: counted ? totalSpend(steps).cost : null,
      model: steps.at(-1)?.model,
    };
  }

  private report(): void {
    this.context.loop?.report({ ...readReply(this.describe()), calls: undefined, statedCalls: undefined });
  }
}
