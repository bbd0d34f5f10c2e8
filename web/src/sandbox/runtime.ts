// Runs the solutions of one language, each run in a cell that no earlier run has marked.

import { download } from "../engine/download";
import { Failure } from "../engine/failure";
import type { Errand } from "../engine/protocol";
import { Cell } from "./cell";
import nodeUrl from "./node/worker?worker&url";
import type { Job, RunReply, RunRequest } from "./protocol";
import pythonUrl from "./python/worker?worker&url";

/** The folder and files of Pyodide, from vite.config.ts. */
declare const PYODIDE: { folder: string; files: string[] };

export class Runtime {
  #script?: string;
  #cell?: Promise<Cell>;
  #busy?: Cell;
  #program = "";
  /** Counts the stops, so that work which was waiting for a download does not outlive one. */
  #stops = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly scriptUrl: string,
    private readonly setUp?: () => Promise<Job>,
  ) {}

  /** Settles once a run could begin. */
  async start(): Promise<Cell> {
    const cell = (this.#cell ??= this.#open());
    try {
      return await cell;
    } catch (failure) {
      if (this.#cell === cell) this.#cell = undefined;
      throw failure;
    }
  }

  /** Errands are done in turn, since the judge may ask again while a run that it dropped goes on. */
  carryOut(errand: Errand): Promise<RunReply> {
    const stops = this.#stops;
    const reply = this.#queue.then(async () => {
      const cell = stops === this.#stops ? await this.start() : undefined;
      if (!cell || stops !== this.#stops) throw new Failure("stopped");
      return this.#do(errand, cell);
    });
    this.#queue = reply.catch(() => undefined);
    return reply;
  }

  /** Ends the run in hand. An idle cell is kept for the next check. */
  stop(): void {
    this.#stops++;
    this.#busy?.close();
  }

  async #do(errand: Errand, cell: Cell): Promise<RunReply> {
    if ("compile" in errand) this.#program = errand.compile;
    const request = "run" in errand ? (JSON.parse(errand.run) as RunRequest) : undefined;
    let isClean = false;
    this.#busy = cell;
    try {
      const reply = await cell.do({ program: this.#program, request }, request?.seconds);
      isClean = reply.isClean;
      // A timer in a hidden tab may be late.
      const isLate = request !== undefined && reply.seconds > request.seconds;
      const [stdout, stderr] = [reply.stdout.toWellFormed(), reply.stderr.toWellFormed()];
      return { end: isLate ? "out_of_time" : reply.end, stdout, stderr, seconds: reply.seconds };
    } finally {
      this.#busy = undefined;
      if (!isClean) {
        cell.close();
        this.#cell = undefined;
      }
    }
  }

  async #open(): Promise<Cell> {
    this.#script ??= new TextDecoder().decode(await download(this.scriptUrl));
    const setUp = await this.setUp?.();
    const cell = await Cell.open(this.#script);
    if (setUp && !(await cell.do(setUp)).isClean) {
      cell.close();
      throw new Failure("trapped");
    }
    return cell;
  }
}

async function pyodideFiles(): Promise<Job> {
  const file = async (name: string) => [name, await download(PYODIDE.folder + name)] as const;
  return { files: Object.fromEntries(await Promise.all(PYODIDE.files.map(file))) };
}

export const RUNTIMES = { py: new Runtime(pythonUrl, pyodideFiles), js: new Runtime(nodeUrl) };
