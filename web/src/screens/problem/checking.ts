// One check of a solution: by `nthly serve`, or else with the judge in an engine of its own and the
// solution in a sandbox.

import { useEffect, useRef, useState } from "preact/hooks";
import { Engine } from "../../engine/engine";
import { Failure } from "../../engine/failure";
import type { Problem, Progress, Report } from "../../../generated/types";
import { RUNTIMES, type Runtime } from "../../sandbox/runtime";
import { checkOnServer, type Order, toolchains } from "../../served/server";

type State =
  | { isStarting: true }
  | { lacksToolchain: true }
  | { progress: Progress }
  | { report: Report }
  | { failure: Failure };

/** How far a check has come, and what it is a check of. */
export type Check = State & { source: string; extension: string; isInBrowser: boolean };

export const isUnderWay = (check: Check): boolean => "isStarting" in check || "progress" in check;

/** Drawing the progress of every test would take time from the tests. */
const PROGRESS_MILLISECONDS = 100;

async function checkInBrowser(
  order: Order,
  runtime: Runtime,
  signal: AbortSignal,
  show: (progress: Progress) => void,
): Promise<Report> {
  let shownAt = 0;
  const engine = new Engine({
    carryOut: (errand) => runtime.carryOut(errand, order.source),
    show(progress) {
      if (progress.tests && performance.now() - shownAt < PROGRESS_MILLISECONDS) return;
      shownAt = performance.now();
      show(progress);
    },
  });
  signal.addEventListener("abort", () => engine.end());
  try {
    return await engine.call("check", order.id, order.program, order.source, order.extension);
  } finally {
    engine.end();
    runtime.stop();
  }
}

export function useCheck(
  problem: Problem,
  onAccepted: () => void,
): {
  check?: Check;
  begin: (source: string, extension: string) => void;
  stop: () => void;
} {
  const [check, show] = useState<Check>();
  const running = useRef<AbortController>(undefined);
  const stop = (): void => running.current?.abort();
  useEffect(() => stop, []);

  const begin = (source: string, extension: string): void => {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    const order = { id: problem.id, program: problem.program, source, extension };
    let isInBrowser = false;
    const setCheck = (state: State): void => show({ ...state, source, extension, isInBrowser });
    const showProgress = (progress: Progress): void => setCheck({ progress });
    const judge = async (): Promise<Report | undefined> => {
      if (!source.trim()) throw new Failure("no-code");
      if (toolchains.value) {
        setCheck({ isStarting: true });
        const report = await checkOnServer(order, signal, showProgress);
        if (report) return report;
      }
      const runtime = RUNTIMES[extension];
      if (!runtime) return undefined;
      isInBrowser = true;
      setCheck({ isStarting: true });
      return checkInBrowser(order, runtime, signal, showProgress);
    };
    judge()
      .then((report) => {
        if (!report) return setCheck({ lacksToolchain: true });
        if (report.verdict === "AC") onAccepted();
        setCheck({ report });
      })
      .catch((thrown) => setCheck({ failure: Failure.of(thrown) }))
      .finally(() => (running.current = undefined));
  };
  return { check, begin, stop };
}
