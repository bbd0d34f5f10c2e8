// Runs a Python solution on test after test. Between two, its memory and its files are put back.

import type { PyodideAPI } from "pyodide";
import {
  FINISHED,
  type FromSandbox,
  type Job,
  type JobReply,
  MOST_STDERR,
  type RunEnd,
  type RunRequest,
} from "../protocol";
import { Files } from "./files";
import harness from "./harness.py?raw";
import { MemoryImage, startPython } from "./interpreter";

const send: (message: FromSandbox) => void = postMessage.bind(self);

/** What a stream has been given, up to a limit. */
class Capture {
  text = "";
  #bytes = 0;
  readonly #decoder = new TextDecoder();

  constructor(
    private readonly limit: number,
    private readonly onFull?: () => void,
  ) {}

  write(bytes: Uint8Array): number {
    const room = this.limit - this.#bytes;
    this.#bytes += bytes.length;
    if (room >= 0) this.text += this.#decoder.decode(bytes.subarray(0, room), { stream: true });
    if (room >= 0 && bytes.length > room) this.onFull?.();
    return bytes.length;
  }
}

function endOf(status: string): RunEnd {
  if (status === "0") return "finished";
  if (status === "past32_bits" || status === "out_of_stack") return status;
  return /^\d+$/.test(status) ? { exited: Number(status) } : { threw: status };
}

class Solver {
  readonly #files: Files;
  readonly #blank: MemoryImage;
  #prepared?: { program: string; image: MemoryImage };

  constructor(private readonly python: PyodideAPI) {
    python.runPython(harness);
    this.#files = new Files(python);
    this.#blank = new MemoryImage(python);
  }

  /** Returns the syntax error, if there is one. */
  prepare(program: string): string {
    if (this.#prepared?.program === program) return "";
    this.#blank.restore();
    this.#prepared = undefined;
    const bytes = new TextEncoder().encode(program).join();
    const error = this.python.runPython(`prepare(bytes([${bytes}]).decode())`) as string;
    if (!error) this.#prepared = { program, image: new MemoryImage(this.python) };
    return error;
  }

  run(request: RunRequest): JobReply {
    const reply = (end: RunEnd, isClean: boolean): JobReply => {
      const seconds = (performance.now() - start) / 1000;
      return { end, stdout: stdout.text, stderr: stderr.text, seconds, isClean };
    };
    // The page ends the worker when it hears of this.
    const stdout = new Capture(request.output_bytes, () => send(reply("too_much_output", false)));
    const stderr = new Capture(MOST_STDERR);
    this.#prepared?.image.restore();
    this.#files.lay(request);
    this.python.setStdout({ write: (bytes) => stdout.write(bytes) });
    this.python.setStderr({ write: (bytes) => stderr.write(bytes) });
    send("started");
    const start = performance.now();
    try {
      const ran = reply(endOf(this.python.runPython("run()") as string), true);
      return { ...ran, stdout: this.#files.written(request) || ran.stdout, isClean: this.#files.clear() };
    } catch (fatal) {
      const { status } = fatal as { status?: number };
      if (status !== undefined) return reply(endOf(String(status)), false);
      const isDeep = /call stack size|too much recursion/.test(String(fatal));
      return reply(isDeep ? "out_of_stack" : { threw: String(fatal) }, false);
    }
  }
}

let solver: Solver | undefined;

onmessage = async ({ data }: MessageEvent<Job>) => {
  if ("files" in data) {
    try {
      solver = new Solver(await startPython(data.files));
    } finally {
      send({ ...FINISHED, isClean: solver !== undefined });
    }
  } else if (solver) {
    const stderr = solver.prepare(data.program);
    if (data.request) send(solver.run(data.request));
    else send({ ...FINISHED, end: stderr ? { exited: 1 } : "finished", stderr, isClean: true });
  }
};

// A failure outside a run reaches the page as the worker's error.
onunhandledrejection = ({ reason }: PromiseRejectionEvent) => reportError(reason);
