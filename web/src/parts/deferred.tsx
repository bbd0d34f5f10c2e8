import type { ComponentType, JSX } from "preact";
import { Failure } from "../engine/failure";
import { Pending } from "./Feedback";
import { useWork } from "./work";

/** A screen whose code is downloaded when it is first shown, so that no answer waits for the editor's. */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  let Loaded: ComponentType<Props> | undefined;
  return function Deferred(props) {
    const work = useWork(async () => {
      Loaded = await load().catch(() => Promise.reject(new Failure("not-loaded")));
    }, []);
    // A browser does not ask again for a module that failed.
    return Loaded ? <Loaded {...props} /> : <Pending work={{ ...work, again: () => location.reload() }} />;
  };
}
