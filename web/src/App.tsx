// The frame around every screen, and which screen an address means.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reader } from "./engine/engine";
import type { Problem } from "../generated/types";
import { keepForOffline, update } from "./offline";
import { deferred } from "./parts/deferred";
import { FailureNote, Nowhere, Pending } from "./parts/Feedback";
import { useWork } from "./parts/work";
import { href, route } from "./route";
import { offerExport } from "./saved/backup";
import { hasConflict, unsaved } from "./saved/store";
import { MyWork } from "./screens/MyWork";
import { LinkedProblem, ProblemScreen } from "./screens/problem/ProblemScreen";
import { Problems } from "./screens/Problems";
import { isServed, secret } from "./served/secret";
import { connect, disconnection } from "./served/server";
import { otherLanguage, switchLanguage, words } from "./words";

const ScratchpadScreen = deferred(
  async () => (await import("./screens/scratchpad/ScratchpadScreen")).ScratchpadScreen,
);

/** The problems that come with nthly, after those of a teacher's set, which win where an id is shared. */
async function loadCatalogue(): Promise<Problem[]> {
  const [listed, added] = await Promise.all([reader.call("catalogue"), isServed ? connect() : []]);
  const others = listed.filter(({ id }) => !added.some((it) => it.id === id));
  return [...added, ...others.sort((a, b) => (a.level ?? 0) - (b.level ?? 0))];
}

function Screen({ catalogue }: { catalogue: Problem[] }): JSX.Element {
  const [screen, id = ""] = route.value.path;
  if (screen === undefined) return <Problems catalogue={catalogue} />;
  if (screen === "scratch") return <ScratchpadScreen catalogue={catalogue} />;
  if (screen === "custom") return <LinkedProblem key={id} packed={id} />;
  const problem =
    screen === "problem" &&
    (catalogue.find((it) => it.id === id) ?? catalogue.find((it) => it.names.includes(id)));
  if (problem) return <ProblemScreen key={id} problem={problem} storageId={problem.id} />;
  return <Nowhere why={isServed && screen === "problem" ? words.value.notInSet : undefined} />;
}

function Notices(): JSX.Element {
  const w = words.value;
  const isUnsaved = [...unsaved.value].some((key) => !/^(setting|problem)\//.test(key));
  return (
    <div class="notices" aria-live="assertive">
      {disconnection.value && <FailureNote failure={disconnection.value} />}
      {isUnsaved && (
        <p>
          {w.notSaved}
          <button onClick={offerExport}>{w.exportAll}</button>
        </p>
      )}
      {hasConflict.value && (
        <p>
          {w.conflict}
          <button onClick={() => (hasConflict.value = false)}>{w.close}</button>
        </p>
      )}
      {update.value && (
        <p>
          {w.updateReady}
          <button onClick={update.value}>{w.reload}</button>
        </p>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const w = words.value;
  const [screen, id] = route.value.path;
  const catalogue = useWork(loadCatalogue, [secret.value]);
  const [isWorkOpen, setWorkOpen] = useState(false);
  const main = useRef<HTMLElement>(null);

  // Only now, so that the engine is downloaded once and not twice.
  useEffect(
    () => void (catalogue.result && !isServed && keepForOffline().catch(() => undefined)),
    [catalogue.result],
  );

  const place = screen === "scratch" ? screen : `${screen}/${id}`;
  const firstPlace = useRef<string | undefined>(place);
  useEffect(() => {
    if (place === firstPlace.current) return;
    firstPlace.current = undefined;
    main.current?.focus({ preventScroll: true });
    if (screen !== undefined) scrollTo(0, 0);
  }, [place]);

  return (
    <>
      <header class="top">
        <button class="skip" onClick={() => main.current?.focus()}>
          {w.skip}
        </button>
        <a class="brand" href={href([])} aria-label="nthly">
          <img src="icon.svg" alt="" width={22} height={22} />
          <span>nthly</span>
        </a>
        <nav aria-label={w.screens}>
          <a href={href([])} aria-current={screen === undefined ? "page" : screen !== "scratch"}>
            {w.problems}
          </a>
          <a href={href(["scratch"])} aria-current={screen === "scratch" && "page"}>
            {w.scratchpad}
          </a>
        </nav>
        <button class="quiet" onClick={() => setWorkOpen(true)}>
          {w.myWork}
        </button>
        <button class="quiet" lang={otherLanguage.value} onClick={switchLanguage}>
          {w.otherLanguage}
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        <Notices />
        {catalogue.result ? <Screen catalogue={catalogue.result} /> : <Pending work={catalogue} />}
      </main>
      {isWorkOpen && <MyWork catalogue={catalogue.result ?? []} onClose={() => setWorkOpen(false)} />}
    </>
  );
}
