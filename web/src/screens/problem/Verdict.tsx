import type { JSX } from "preact";
import type { Cause, Counterexample, Report } from "../../../generated/types";
import { reveal } from "../../parts/Feedback";
import { Block, Inline } from "../../parts/Text";
import { say, words } from "../../words";
import { tabHref } from "./tabs";

function Causes({ causes }: { causes: Cause[] }): JSX.Element | null {
  if (causes.length === 0) return null;
  return (
    <section class="causes">
      <h3 class="caption">{words.value.causes}</h3>
      {causes.map(({ line, code, message }) => (
        <div class="cause">
          {line !== null && (
            <p>
              <span class="place">{words.value.line(line)}</span> <code>{code}</code>
            </p>
          )}
          <p>
            <Inline text={say(message)} />
          </p>
        </div>
      ))}
    </section>
  );
}

function Failing({ failure, causes }: { failure: Counterexample; causes: Cause[] }): JSX.Element {
  const w = words.value;
  const { input, expected, got, stderr, difference, rejection } = failure;
  return (
    <>
      <section>
        <h3 class="caption">{w.counterexample}</h3>
        <Block text={input} />
      </section>
      <div class="pair">
        {expected !== null && (
          <section>
            <h3 class="caption">{w.expected}</h3>
            <Block text={expected} mark={difference?.expected} />
          </section>
        )}
        <section>
          <h3 class="caption">{w.got}</h3>
          <Block text={got} mark={difference?.got} />
        </section>
      </div>
      {rejection && (
        <p>
          <Inline text={say(rejection)} />
        </p>
      )}
      <Causes causes={causes} />
      {stderr && (
        <section>
          <h3 class="caption">{w.messages}</h3>
          <Block text={stderr} />
        </section>
      )}
      <div class="row">
        <a class="button primary" href={tabHref("explain", input)}>
          {w.explainThis}
        </a>
      </div>
    </>
  );
}

/** A gap of nthly's, which is no fault of the solution's. */
function Unjudged({ report: { reason, counterexample } }: { report: Report }): JSX.Element {
  return (
    <>
      {reason &&
        say(reason)
          .split("\n")
          .map((line) => (
            <p class="sentence">
              <Inline text={line} />
            </p>
          ))}
      {counterexample && (
        <section>
          <h3 class="caption">{words.value.unjudged}</h3>
          <Block text={counterexample.input} />
        </section>
      )}
    </>
  );
}

/** What a headline adds to the heading that it opens with. */
function beyond(heading: string, headline: string): string {
  const repeats = headline.toLowerCase().startsWith(heading.toLowerCase());
  return repeats ? headline.slice(heading.length).replace(/^[ -]+/, "") : headline;
}

export function Verdict({ report, isStale }: { report: Report; isStale: boolean }): JSX.Element {
  const { verdict, headline, compiler_messages, counterexample, causes, notes } = report;
  const heading = words.value.verdicts[verdict];
  const detail = verdict !== "none" && beyond(heading, say(headline));
  const tone = isStale || verdict === "none" ? "" : verdict === "AC" ? "good" : "bad";
  return (
    <section ref={reveal} class={`verdict panel stack ${tone}`}>
      {isStale && <p class="caption">{words.value.staleVerdict}</p>}
      <div role="alert">
        <h2>{heading}</h2>
        {detail && (
          <p>
            <Inline text={detail} />
          </p>
        )}
      </div>
      {compiler_messages && <Block text={compiler_messages} />}
      {verdict === "none" ? (
        <Unjudged report={report} />
      ) : (
        counterexample && <Failing failure={counterexample} causes={causes} />
      )}
      <p class="muted">
        <Inline text={notes.map(say).join(" ")} />
      </p>
    </section>
  );
}
