// How work in hand, and work that failed, are shown.

import type { ComponentChildren, JSX } from "preact";
import type { Engine } from "../engine/engine";
import type { Failure } from "../engine/failure";
import type { Mistake } from "../../generated/types";
import { href } from "../route";
import { isServed } from "../served/secret";
import { say, words } from "../words";
import { Inline } from "./Text";
import { useSettled, type Work } from "./work";

/** As a `ref`, it brings what a click has led to into view. */
export const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

interface MistakeProps {
  mistake: Mistake;
  hasLine?: boolean;
  children?: ComponentChildren;
}

export function MistakeNote({ mistake, hasLine, children }: MistakeProps): JSX.Element {
  const { message, label, help, place } = mistake;
  return (
    <div class="mistake" role="alert">
      <p>
        {hasLine && place && <span class="place">{words.value.line(place.line)}</span>}
        <strong>
          <Inline text={say(message)} />
        </strong>
      </p>
      {label && (
        <p>
          <Inline text={say(label)} />
        </p>
      )}
      {help && (
        <p>
          <Inline text={say(help)} />
        </p>
      )}
      {children}
    </div>
  );
}

export function FailureNote({ failure, again }: { failure: Failure; again?: () => void }): JSX.Element {
  const { reason } = failure;
  if (typeof reason !== "string") return <MistakeNote mistake={reason} />;
  return (
    <div class={reason === "stopped" ? "busy" : "mistake"} role="alert">
      <p>
        <Inline text={words.value.failures[isServed && reason === "not-loaded" ? "no-server" : reason]} />
      </p>
      {again && reason !== "damaged-link" && <button onClick={again}>{words.value.again}</button>}
    </div>
  );
}

export function Busy({ children, stop }: { children: ComponentChildren; stop?: () => void }): JSX.Element {
  return (
    <div class="busy">
      <span class="spinner" />
      <p role="status">{children}</p>
      {stop && <button onClick={stop}>{words.value.stop}</button>}
    </div>
  );
}

/** Nothing for quick work that goes well. Otherwise a way to stop it, or why it failed. */
export function WorkStatus({ work }: { work: Work<unknown> & { engine: Engine } }): JSX.Element | null {
  const [wasBusy, hasBegun] = [useSettled(work.isBusy, 250), work.result !== undefined || work.failure];
  if (work.isBusy && (wasBusy || !hasBegun)) {
    return <Busy stop={() => work.engine.end()}>{words.value.working}</Busy>;
  }
  return work.failure && !work.isBusy ? <FailureNote failure={work.failure} again={work.again} /> : null;
}

/** In place of a screen. */
export function DeadEnd({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="dead-end">
      <h1>nthly</h1>
      {children}
      <a class="button" href={href([])}>
        {words.value.toProblems}
      </a>
    </div>
  );
}

export function Nowhere({ why = words.value.nowhere }: { why?: string }): JSX.Element {
  return (
    <DeadEnd>
      <p class="mistake" role="alert">
        <Inline text={why} />
      </p>
    </DeadEnd>
  );
}

/** In place of a screen whose content has not come. */
export function Pending({ work }: { work: Work<unknown> }): JSX.Element {
  if (work.isBusy || !work.failure)
    return (
      <div class="dead-end">
        <Busy>{words.value.loading}</Busy>
      </div>
    );
  return (
    <DeadEnd>
      <FailureNote failure={work.failure} again={work.again} />
    </DeadEnd>
  );
}
