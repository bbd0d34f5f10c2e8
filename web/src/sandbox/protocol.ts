// What the page and a solution's worker say to each other. Runs are as crates/nthly-wasm reads them.

export interface RunRequest {
  input: string;
  seconds: number;
  output_bytes: number;
  /** The names of the input and output files, if the problem has them. */
  files: [input: string, output: string] | null;
}

export type RunEnd =
  | "finished"
  | "out_of_time"
  | "too_much_output"
  | "out_of_stack"
  | "out_of_memory"
  | "past32_bits"
  | { exited: number }
  | { threw: string };

export interface RunReply {
  end: RunEnd;
  stdout: string;
  stderr: string;
  seconds: number;
}

export type Job = { program: string; request?: RunRequest } | { files: Record<string, ArrayBuffer> };

export interface JobReply extends RunReply {
  /** Whether the worker is as it was before the run, and so can take another. */
  isClean: boolean;
}

/** A worker says `"started"` when the solution's own time begins. */
export type FromSandbox = JobReply | "started";

export const FINISHED: RunReply = { end: "finished", stdout: "", stderr: "", seconds: 0 };

/** The characters of a solution's messages that are kept. */
export const MOST_STDERR = 1 << 14;
