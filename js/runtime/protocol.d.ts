/** The messages between the page (client.js) and the worker (worker.js). */

export interface Status {
  phase: "loading" | "ready" | "failed";
  /** The share of Python's bytes that has arrived, from 0 to 1. */
  progress: number;
  /** What failed, in words for people. */
  error: string | null;
  /** Whether that is because a newer deployment has taken this version's files away. */
  isOutdated: boolean;
  /** Whether the search runs as WebAssembly, and if not, why. */
  compiled: boolean;
  fallbackReason: string | null;
  book: "loading" | "ready" | "failed";
  bookProblem: string | null;
}

/** Why a worker is started. It travels as the worker's name. */
export type Occasion = "start" | "retry" | "crash";

export interface Failure {
  name: string;
  message: string;
  /** True for bad input, false for a bug. */
  refused: boolean;
}

export type ToWorker =
  | { type: "start"; id: number; name: string; args: string }
  | { type: "cancel"; id: number }
  | { type: "fetch-book" }
  | { type: "may-store" }
  | { type: "speak"; entries: Record<string, string> }
  | { type: "ping" };

export type FromWorker =
  | { type: "status"; changes: Partial<Status> }
  /** `json` holds a Reply, as Python wrote it. */
  | { type: "reply"; json: string }
  | { type: "pong" };

export interface Reply {
  id: number;
  progress?: unknown;
  result?: unknown;
  error?: Failure;
}
