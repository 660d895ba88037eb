import type { Attempt } from '../calls/record.js';
import { isSigned } from '../formats/credentials.js';
import type { ModelRequest } from '../formats/model-request.js';
import type { Edit } from '../formats/tool-results.js';
import type { JsonObject } from '../io/json.js';
import { type Change, SYSTEM_PROMPT } from './change.js';
import type { RunChanges } from './run-changes.js';
import { readSetup } from './setup.js';
import { findProtocol, writeSystemText } from './system-text.js';
import { undoFields } from './undo-fields.js';
import { undoText } from './undo-text.js';

/** A `Rewriter` of the gateway's, for one trial. */
export interface Undoing {
  purpose: string;
  rewrite: (json: JsonObject, attempt: Attempt, request: ModelRequest) => { edits: Edit[]; path?: string };
  /** The changes that were to be undone, and that no request had, or that a request kept because they cannot be undone. */
  missed: () => Change[];
}

/** Undoes the changes with these ids in each request of one trial of a case, and leaves all else as the agent sent it. */
export function undoChanges({ changes }: { changes: RunChanges }, caseId: string, ids: Set<string>): Undoing {
  const ofCase = changes.of(caseId) ?? [];
  const done = new Set<string>();
  const kept = new Set<string>();
  return {
    purpose: 'Undoing a change',
    rewrite(json, attempt, request) {
      const isFirst = !changes.experiments.has(attempt);
      changes.experiments.add(attempt);
      const asked = readSetup(json, request);
      const setup = changes.asked.table.keep(changes.asked.redacted(asked, request));
      // A request that the run has seen is paired as it was then.
      const seen = changes.asked.cases.get(caseId)?.asked.find((each) => each.setup === setup);
      const comparison = changes.compare(caseId, seen ?? { setup, first: isFirst });
      if (!comparison) return { edits: [] };
      const wanted = [...comparison.ids].filter(([, id]) => ids.has(id));
      const possible = isSigned(request) ? [] : wanted.filter(([{ cannotUndo }]) => !cannotUndo);
      for (const entry of wanted) (possible.includes(entry) ? done : kept).add(entry[1]);
      const undone = new Set(possible.map(([difference]) => difference));
      const places = new Set([...undone].map(({ where }) => where));
      const { edits, path } = undoFields({ json, path: request.path }, comparison.counterpart.setup, asked, places);
      if (!places.has(SYSTEM_PROMPT)) return { edits, path };
      const texts = undoText(comparison.text, undone, { asked: asked.system, redacted: setup.system });
      return { edits: [...writeSystemText(json, findProtocol(request.path), texts), ...edits], path };
    },
    missed: () =>
      [...ids]
        .filter((id) => kept.has(id) || !done.has(id))
        .map(
          (id) =>
            ofCase.find((change) => change.id === id) ??
            changes.find(id) ?? { id, where: 'request', before: '', after: '' },
        ),
  };
}
