/** A case as the page holds it for its script. */
export interface PageCase {
  id: string;
  category: string;
  change: string;
  input?: string;
  place?: string;
  /** The baseline's passes and trials. */
  before?: string;
  path?: string[];
  why?: string;
  /** A letter a trial: p, f or e, in capitals where it was planned. */
  trials: string;
}
