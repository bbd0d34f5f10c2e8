// As much of Node as a contest solution uses.

import type { RunRequest } from "../protocol";
import { format } from "./format";
import { Buffer, LineReader, StandardInput } from "./streams";

export interface System {
  print: (text: string) => void;
  complain: (text: string) => void;
  exit: (code: number) => never;
  /** Runs `task` later. The run does not end while one waits. */
  defer: (task: () => void, milliseconds?: number) => number;
  cancel: (task: number) => void;
}

type File = string | number;

function fileSystem({ input, files }: RunRequest, system: System): object {
  const inputs: unknown[] = [0, "/dev/stdin", "/dev/fd/0", files?.[0]];
  const outputs: unknown[] = [1, "/dev/stdout", files?.[1]];
  const plain = (file: File): File => (typeof file === "string" ? file.replace(/^\.\//, "") : file);
  const open = (file: File): number => {
    if (inputs.includes(plain(file))) return 0;
    if (outputs.includes(plain(file))) return 1;
    if (file === 2) return 2;
    throw new Error(`ENOENT: no such file or directory, open '${file}'`);
  };
  const write = (file: File, data: string | Buffer): number => {
    (open(file) === 1 ? system.print : system.complain)(String(data));
    return data.length;
  };
  let unread: Uint8Array | undefined;
  return {
    openSync: open,
    closeSync: () => undefined,
    existsSync: (file: File) => inputs.includes(plain(file)),
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    readFileSync(file: File, options?: string | { encoding?: string }) {
      const text = open(file) === 0 ? input : "";
      return typeof options === "string" || options?.encoding ? text : Buffer.encode(text);
    },
    readSync(_: File, into: Uint8Array, offset = 0, length = into.length - offset) {
      unread ??= Buffer.encode(input);
      const part = unread.subarray(0, length);
      into.set(part, offset);
      unread = unread.subarray(part.length);
      return part.length;
    },
    createReadStream(file: File) {
      const stream = new StandardInput(open(file) === 0 ? input : "");
      system.defer(() => stream.flow());
      return stream;
    },
  };
}

/** The globals of a run. */
export function environment(request: RunRequest, system: System): { process: { exitCode: number } } {
  const stream = (
    fd: number,
    write: (text: string) => void,
  ): { fd: number; write(data: unknown): boolean } => ({
    fd,
    write(data: unknown): boolean {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError(`The "chunk" argument must be of type string. Received type ${typeof data}`);
      }
      write(typeof data === "string" ? data : new TextDecoder().decode(data));
      return true;
    },
  });
  const stdin = new StandardInput(request.input);
  system.defer(() => stdin.flow());
  const process = {
    stdin,
    stdout: stream(1, system.print),
    stderr: stream(2, system.complain),
    platform: "linux",
    argv: ["node", "solution.js"],
    env: { ONLINE_JUDGE: "1" },
    exitCode: 0,
    exit: (code?: number): never => system.exit(code ?? process.exitCode),
    nextTick: (task: () => void) => queueMicrotask(task),
  };
  const readline = {
    createInterface(options?: { output?: typeof process.stdout }): LineReader {
      const reader = new LineReader(request.input, options?.output);
      system.defer(() => reader.flow());
      return reader;
    },
  };
  const modules = new Map<string, unknown>([
    ["fs", fileSystem(request, system)],
    ["readline", readline],
    ["readline/promises", readline],
    ["process", process],
    ["util", { format }],
    ["os", { EOL: "\n" }],
    ["path", { join: (...parts: string[]) => parts.join("/") }],
  ]);
  const module = { exports: {} };
  const require = (name: string): unknown => {
    const found = modules.get(name.replace(/^node:/, ""));
    if (!found)
      throw new Error(`Cannot find module '${name}'. A browser has only ${[...modules.keys()].join(", ")}.`);
    return found;
  };
  const log = (...values: unknown[]): void => system.print(format(...values) + "\n");
  const error = (...values: unknown[]): void => system.complain(format(...values) + "\n");
  const globals = {
    process,
    module,
    Buffer,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    console: { ...console, log, info: log, debug: log, error, warn: error },
    global: globalThis,
    __dirname: ".",
    setTimeout: system.defer,
    setImmediate: system.defer,
    clearTimeout: system.cancel,
  };
  return globals;
}
