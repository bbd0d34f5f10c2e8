// Runs a JavaScript solution once. Each test gets a new worker, so none sees another's state.

import { FINISHED, type FromSandbox, type Job, MOST_STDERR, type RunEnd, type RunRequest } from "../protocol";
import { environment, type System } from "./environment";

const FILE = "solution.js";
const send: (message: FromSandbox) => void = postMessage.bind(self);
const [later, cancel, now] = [
  self.setTimeout.bind(self),
  self.clearTimeout.bind(self),
  performance.now.bind(performance),
];

/** `import` lines become calls of `require`, and every line keeps its number. */
function compile(program: string): () => Promise<void> {
  const body = program
    .replace(/^#!.*/, "")
    .replace(/^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(["'].+?["'])/gm, (_, names: string, from: string) => {
      return `const ${names.replaceAll(" as ", ": ")} = require(${from})`;
    });
  return (0, eval)(`(async function () {${body}\n})\n//# sourceURL=${FILE}`) as () => Promise<void>;
}

function endOf(thrown: unknown): RunEnd {
  if (!(thrown instanceof Error)) return { exited: 1 };
  if (/call stack size|too much recursion/.test(thrown.message)) return "out_of_stack";
  return /allocation failed|out of memory/i.test(thrown.message) ? "out_of_memory" : { threw: thrown.name };
}

function trace(thrown: unknown): string {
  const frames = thrown instanceof Error ? (thrown.stack ?? "").split("\n") : [];
  return [String(thrown), ...frames.filter((it) => it.includes(`${FILE}:`) && !it.includes("data:"))].join(
    "\n",
  );
}

function run(program: string, request: RunRequest): void {
  const main = compile(program);
  let [stdout, stderr, isOver] = ["", "", false];
  const waiting = new Set<number>();
  const finish = (end: RunEnd): void => {
    if (!isOver) send({ end, stdout, stderr, seconds: (now() - start) / 1000, isClean: false });
    isOver = true;
  };
  const crash = (thrown: unknown): void => {
    stderr += trace(thrown);
    finish(endOf(thrown));
  };
  const exit = (code: number): void => finish(code === 0 ? "finished" : { exited: code });
  const system: System = {
    print(text) {
      if (stdout.length + text.length > request.output_bytes) finish("too_much_output");
      else stdout += text;
    },
    complain(text) {
      if (stderr.length < MOST_STDERR) stderr += text.slice(0, MOST_STDERR);
    },
    exit(code) {
      exit(code);
      throw new Error("process.exit");
    },
    defer(task, milliseconds = 0) {
      const id = later(() => {
        waiting.delete(id);
        task();
        // Promises that the task settled go on before the next timer.
        later(() => waiting.size === 0 && exit(globals.process.exitCode));
      }, milliseconds);
      waiting.add(id);
      return id;
    },
    cancel(id) {
      cancel(id);
      waiting.delete(id);
      system.defer(() => undefined);
    },
  };
  const globals = environment(request, system);
  Object.assign(globalThis, globals);
  addEventListener("unhandledrejection", (event) => crash(event.reason));
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error);
  });
  send("started");
  const start = now();
  main().catch(crash);
}

onmessage = ({ data }: MessageEvent<Job>) => {
  if (!("program" in data)) return;
  if (data.request) return run(data.program, data.request);
  // Only an uncaught syntax error tells its line.
  addEventListener("error", (event) => {
    event.preventDefault();
    const stderr = `${FILE}:${event.lineno}\n${String(event.error)}`;
    send({ ...FINISHED, end: { exited: 1 }, stderr, isClean: false });
  });
  compile(data.program);
  send({ ...FINISHED, isClean: false });
};
