// The language of a solution, and where it will be judged.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MistakeNote, reveal } from "../../parts/Feedback";
import { keepPython } from "../../sandbox/python/supply";
import { RUNTIMES } from "../../sandbox/runtime";
import { save, saved } from "../../saved/store";
import { isServed } from "../../served/secret";
import { toolchains } from "../../served/server";
import { words } from "../../words";
import { inUsualOrder, languageName } from "../../words/languages";
import { PythonSupply } from "./PythonSupply";

/** What stands for the languages that a browser cannot judge. */
export const OTHER = "other";

/** The chosen extension, and the tabs that choose it. */
export function useSolutionLanguage(): [extension: string, tabs: JSX.Element] {
  const w = words.value;
  const [wanted, setWanted] = useState(() => saved("setting/solution"));
  const native = toolchains.value;
  const offered = native ? inUsualOrder(native.map((it) => it.extension)) : [...Object.keys(RUNTIMES), OTHER];
  const installed = offered.filter((it) => native?.some((own) => own.extension === it && !own.missing));
  const chosen = offered.find((it) => it === wanted) ?? installed[0] ?? "py";
  useEffect(() => {
    if (isServed) return;
    keepPython();
    addEventListener("online", keepPython);
    return () => removeEventListener("online", keepPython);
  }, []);
  const choose = (extension: string): void => {
    setWanted(extension);
    save("setting/solution", extension);
  };
  const tabs = (
    <div class={native ? "tabs many" : "tabs"} role="group" aria-label={w.solutionLanguage}>
      {offered.map((it) => (
        <button aria-pressed={it === chosen} onClick={() => choose(it)}>
          {it === OTHER ? w.otherLanguages : languageName(it)}
        </button>
      ))}
    </div>
  );
  return [chosen, tabs];
}

/** Who will judge a solution in this language, or else what to install, which `isAsked` brings into view. */
export function WhereJudged({
  extension,
  isAsked,
}: {
  extension: string;
  isAsked: boolean;
}): JSX.Element | null {
  const w = words.value;
  if (!isServed) return extension === "py" ? <PythonSupply /> : null;
  const missing = toolchains.value?.find((it) => it.extension === extension)?.missing;
  if (missing === undefined) return null;
  if (missing === null) return <p class="muted">{w.judgedHere}</p>;
  if (extension in RUNTIMES)
    return <p class="muted">{w.judgedInBrowser(extension === "js" ? "Node.js" : languageName(extension))}</p>;
  return (
    <div ref={isAsked ? reveal : undefined}>
      <MistakeNote mistake={missing}>
        <p>{w.startAgain}</p>
      </MistakeNote>
    </div>
  );
}
