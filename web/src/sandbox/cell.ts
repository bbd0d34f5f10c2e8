// A worker that can reach nothing.
//
// Its script is a `data:` URL, which gives it an origin of its own, and so none of the site's storage.
// It is started from sandbox.html, whose policy it inherits, and so it can make no request.

import { Failure } from "../engine/failure";
import { FINISHED, type FromSandbox, type Job, type JobReply } from "./protocol";

let frame: Promise<typeof Worker> | undefined;

function confinedWorkers(): Promise<typeof Worker> {
  return (frame ??= new Promise((resolve, reject) => {
    const element = Object.assign(document.createElement("iframe"), { src: "sandbox.html", hidden: true });
    element.onload = () => {
      // A host's error page in its place would confine nothing.
      if (element.contentDocument?.querySelector(`meta[content*="worker-src data:"]`)) {
        resolve((element.contentWindow as unknown as typeof globalThis).Worker);
      } else {
        frame = undefined;
        element.remove();
        reject(new Failure("not-loaded"));
      }
    };
    document.body.append(element);
  }));
}

export class Cell {
  #abandon?: (failure: Failure) => void;

  private constructor(private readonly worker: Worker) {}

  static async open(script: string): Promise<Cell> {
    const Confined = await confinedWorkers();
    return new Cell(new Confined(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" }));
  }

  /** One job at a time. After `seconds` from its start, the reply is that it ran out of time. */
  do(job: Job, seconds?: number): Promise<JobReply> {
    let timer: number | undefined;
    return new Promise<JobReply>((resolve, reject) => {
      this.#abandon = reject;
      this.worker.onerror = () => reject(new Failure("trapped"));
      this.worker.onmessage = ({ data }: MessageEvent<FromSandbox>) => {
        if (data !== "started") resolve(data);
        else if (seconds !== undefined) {
          const late: JobReply = { ...FINISHED, end: "out_of_time", seconds, isClean: false };
          timer ??= window.setTimeout(() => resolve(late), Math.min(seconds * 1000, 2 ** 31 - 1));
        }
      };
      this.worker.postMessage(job);
    }).finally(() => clearTimeout(timer));
  }

  close(): void {
    this.worker.terminate();
    this.#abandon?.(new Failure("stopped"));
  }
}
