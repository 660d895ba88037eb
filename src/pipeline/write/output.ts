import type { Finding } from '../../schema/results.js';
import type { Project } from '../plan/project.js';

/** What a command leaves in its folder: a run's results, or a comparison. */
export interface Output<Report> {
  /** What messages call the job. */
  noun: string;
  /** Removes what an earlier command reported there. */
  clear: () => void;
  /** The report of a job that has checked nothing, and the finding that says why. */
  unchecked: (finding: Finding, startedAt: Date, project?: Project) => Report;
  write: (report: Report) => void | Promise<void>;
}
