import type { ModelMessage } from 'ai';
import type { Prompt } from '../../models/call-model.js';
import { lastTurnWithFiles } from '../../models/input-with-files.js';
import { Pool } from '../../process/pool.js';
import type { ModelAgentSettings } from '../../schema/suite.js';
import type { AgentKind } from '../agent.js';
import { PreparedAnswers } from './prepared-answers.js';
import { ToolLoop } from './tool-loop.js';
import { findMcpTargets, Toolbox } from './toolbox.js';

/** The `model` agent, where it has `tools` or `mcp`. */
export const toolAgent: AgentKind<{ model: ModelAgentSettings; writePrompt: (input: unknown) => Prompt }> = (
  { model, writePrompt },
  suite,
  cwd,
  routing,
) => {
  const settings = {
    definitions: suite.tools ?? [],
    targets: findMcpTargets(suite),
    cwd,
    env: { ...suite.variant?.env, AGENT_EVALS_SUITE: suite.folder },
    createAddress: routing?.createAddress,
  };
  const hasServers = settings.targets.length > 0;
  const pool = new Pool({
    create: () => new Toolbox(settings),
    load: (toolbox, deadline) => toolbox.start(deadline),
    explain: (problem) => problem,
    eager: hasServers ? 1 : Infinity,
  });
  /** A turn's input has only the words of the earlier turns, and the model must see their tool calls too. */
  const conversations = new Map<string, { history: ModelMessage[]; answers: PreparedAnswers }>();
  return {
    async call(request, context) {
      const { conversation, input } = request;
      const before = conversation ? conversations.get(conversation) : undefined;
      const answers = before?.answers ?? new PreparedAnswers(request, context.stubs ?? [], suite.stubs);
      const written = writePrompt(input);
      const prompt =
        conversation && written.verbatim ? { system: written.system, messages: [lastTurnWithFiles(input)] } : written;
      const messages = before ? [...before.history, ...prompt.messages.slice(-1)] : prompt.messages;
      const answer = await pool.lend({ ...context, holdFor: conversation }, async (toolbox) => {
        if (hasServers && answers.allowsLiveTools) answers.requireOffered(toolbox.tools);
        const parts = { model, prices: suite.settings.prices, toolbox, answers };
        const loop = new ToolLoop(parts, { ...prompt, messages }, context);
        if (conversation) conversations.set(conversation, { history: loop.history, answers });
        try {
          return await loop.run();
        } finally {
          // What a failed trial left unread is not the next one's.
          toolbox.log.take();
        }
      });
      return { ...answer, cold: hasServers ? answer.cold : undefined };
    },
    endConversation(id) {
      conversations.delete(id);
      pool.letGo(id);
    },
    close() {
      pool.close();
    },
  };
};
