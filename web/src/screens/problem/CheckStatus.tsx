// A check that is under way, and what it came to.

import type { JSX } from "preact";
import { Busy, FailureNote, reveal } from "../../parts/Feedback";
import { Block } from "../../parts/Text";
import { say, words } from "../../words";
import { languageName } from "../../words/languages";
import { type Check, isUnderWay } from "./checking";
import { Verdict } from "./Verdict";

function Running({ check, stop }: { check: Check; stop: () => void }): JSX.Element {
  const w = words.value;
  if (!("progress" in check)) {
    const inBrowser = check.extension === "py" ? w.startingPython : w.working;
    return <Busy stop={stop}>{check.isInBrowser ? inBrowser : w.compiling}</Busy>;
  }
  const { label, tests, failing } = check.progress;
  return (
    <>
      <Busy stop={stop}>
        {say(label)}
        {tests && (
          <>
            <progress aria-hidden="true" value={tests[0]} max={tests[1]} />
            <span class="tally" aria-hidden="true">{`${tests[0]} / ${tests[1]}`}</span>
          </>
        )}
      </Busy>
      {failing !== null && (
        <section class="found">
          <h3 class="caption">{w.firstFailing}</h3>
          <Block text={failing} />
        </section>
      )}
    </>
  );
}

interface CheckStatusProps {
  check: Check;
  /** The language and the code that are on the screen. An outcome speaks only of what it was made on. */
  extension: string;
  source: string;
  stop: () => void;
}

export function CheckStatus({ check, extension, source, stop }: CheckStatusProps): JSX.Element | null {
  const [isOwn, isStale] = [check.extension === extension, check.source !== source];
  const language = languageName(check.extension);
  if (isUnderWay(check)) {
    return (
      <div key="running" ref={reveal} class="stack">
        {!isOwn && <p class="caption">{language}</p>}
        <Running check={check} stop={stop} />
      </div>
    );
  }
  if ("failure" in check && isOwn && !isStale) {
    return (
      <div key="failure" ref={reveal}>
        <FailureNote failure={check.failure} />
      </div>
    );
  }
  if (!("report" in check)) return null;
  const { report } = check;
  if (!isOwn)
    return <p class="caption">{words.value.lastCheck(language, words.value.verdicts[report.verdict])}</p>;
  // A counterexample is what the learner mends the code by, so it stays.
  return isStale && report.verdict === "AC" ? null : <Verdict report={report} isStale={isStale} />;
}
