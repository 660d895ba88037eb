import type { Agent } from './agent.js';

/**
 * One agent for the visible cases, and another for the holdout, which is opened when it is first needed. A process may
 * print, throw or call a model long after it has answered, and that is filed under whichever trial it serves by then.
 */
export function keepHoldoutApart(open: () => Agent): Agent {
  const visible = open();
  let holdout: Agent | undefined;
  return {
    call: (request, context) => (context.holdout ? (holdout ??= open()) : visible).call(request, context),
    endConversation(id) {
      visible.endConversation?.(id);
      holdout?.endConversation?.(id);
    },
    close() {
      visible.close?.();
      holdout?.close?.();
    },
  };
}
