// Work in the background, as a component sees it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine } from "../engine/engine";
import { Failure } from "../engine/failure";

export interface Work<Result> {
  /** The last result, which stays while the next is on its way. */
  result?: Result;
  failure?: Failure;
  isBusy: boolean;
  again: () => void;
}

/** Runs `task` whenever `inputs` change. What an earlier run gives after that is dropped. */
export function useWork<Result>(task: () => Promise<Result>, inputs: unknown[]): Work<Result> {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => ({}), [...inputs, attempt]);
  const [done, setDone] = useState<{ run?: object; result?: Result; failure?: Failure }>({});
  useEffect(() => {
    let isCurrent = true;
    task().then(
      (result) => isCurrent && setDone({ run, result }),
      (thrown) => isCurrent && setDone({ run, failure: Failure.of(thrown) }),
    );
    return () => void (isCurrent = false);
  }, [run]);
  return { ...done, isBusy: done.run !== run, again: () => setAttempt(attempt + 1) };
}

/** As `useWork`, with an engine of the component's own, which drops an old task for a new one. */
export function useEngine<Result>(
  task: (engine: Engine) => Promise<Result>,
  inputs: unknown[],
): Work<Result> & { engine: Engine } {
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.end(), []);
  const work = useWork(() => {
    engine.interrupt();
    return task(engine);
  }, inputs);
  return { ...work, engine };
}

/** `value`, once it has stopped changing. */
export function useSettled<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = `${title} · nthly`), [title]);
}
