import { isSigned, requestSecrets } from '../formats/credentials.js';
import { isFollowUp, type ModelRequest } from '../formats/model-request.js';
import { type JsonObject, mapStrings, sha256 } from '../io/json.js';
import { hideSecrets } from '../io/secret-names.js';
import type { AskedCase } from './reference.js';
import { readSetup, type Setup } from './setup.js';

/** A prompt that holds the time is another one in every request. */
const MAX_SETUPS_PER_CASE = 40;

/** Keeps one copy of each setup and of each text in it, as most cases share them. */
export class SetupTable {
  private readonly setups = new Map<string, Setup>();
  private readonly texts = new Map<string, string>();

  keep(setup: Setup): Setup {
    const hash = sha256(JSON.stringify(setup));
    const share = (text: string) => this.texts.get(text) ?? this.texts.set(text, text).get(text);
    const kept = this.setups.get(hash) ?? (mapStrings(setup, share) as Setup);
    this.setups.set(hash, kept);
    return kept;
  }
}

/** The distinct setups that each case of a run has sent, redacted. */
export class AskedSetups {
  readonly cases = new Map<string, AskedCase>();
  readonly table = new SetupTable();

  constructor(private readonly redact: (text: string) => string) {}

  redacted(setup: Setup, request: ModelRequest): Setup {
    const secrets = requestSecrets(request);
    return mapStrings(setup, (text) => hideSecrets(this.redact(text), secrets)) as Setup;
  }

  /** Says whether the request was one that asks a model something. */
  add(
    { id, given, trial, first }: { id: string; given: string; trial: number; first: boolean },
    request: ModelRequest,
  ): boolean {
    if (request.kind !== 'generation' || isFollowUp(request) || !request.body) return false;
    const asked = this.cases.get(id)?.asked ?? [];
    if (asked.length >= MAX_SETUPS_PER_CASE) return true;
    const json = JSON.parse(request.body.text) as JsonObject;
    const setup = this.table.keep(this.redacted(readSetup(json, request), request));
    const known = asked.find((each) => each.setup === setup);
    const entry = {
      setup,
      trials: [...new Set(known?.trials).add(trial)],
      first: first || known?.first,
      signed: isSigned(request) || undefined,
    };
    this.cases.set(id, { given, asked: known ? asked.with(asked.indexOf(known), entry) : [...asked, entry] });
    return true;
  }
}
