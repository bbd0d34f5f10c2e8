// An explanation as a text to read, in which the rows of the current step stand out.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Paragraph, Section, Step, Table } from "../../../generated/types";
import { Inline, Picture } from "../../parts/Text";
import { language, say } from "../../words";
import type { Moment } from "./timeline";

interface TableProps {
  table: Table;
  steps?: Step[];
  /** Whether its rows wrap even if they would fit. */
  isStacked?: boolean;
  stateOf?: (step: Step) => string | undefined;
  onPick?: (step: Step) => void;
}

export function StepTable({
  table,
  steps = table.steps,
  isStacked,
  stateOf,
  onPick,
}: TableProps): JSX.Element {
  const kinds = table.columns.map((it) => (it.is_numeric ? "number" : it.is_tree ? "words tree" : "words"));
  const titles = table.columns.map((it) => say(it.title));
  const box = useRef<HTMLDivElement>(null);
  // No cell may be out of sight, so the rows of a table that is too wide wrap.
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || isStacked) return;
    let width: number;
    const fit = (): void => {
      element.classList.remove("stacked");
      element.classList.toggle("stacked", element.scrollWidth > element.clientWidth);
      width = innerWidth;
    };
    const refit = (): void => void (innerWidth === width || fit());
    fit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [table, steps[0], isStacked, language.value]);
  return (
    <div ref={box} class={isStacked ? "table stacked" : "table"}>
      <table>
        <thead>
          <tr>
            {table.columns.map(({ title }, at) =>
              say(title) ? <th class={kinds[at]}>{say(title)}</th> : <td />,
            )}
          </tr>
        </thead>
        {steps.map((step) => (
          <tbody
            class={stateOf?.(step)}
            aria-current={stateOf?.(step) === "current" && "step"}
            onClick={() => onPick?.(step)}
          >
            {step.rows.map(({ role, cells }) => (
              <tr class={role}>
                {cells.map((cell, at) =>
                  role === "heading" || role === "remark" ? (
                    <td colSpan={kinds.length}>{say(cell)}</td>
                  ) : (
                    <td class={kinds[at]} data-title={titles[at]}>
                      {say(cell)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

/** A note or a formula, and nothing for any other paragraph. */
export function Words({ paragraph }: { paragraph: Paragraph }): JSX.Element | null {
  if ("formula" in paragraph) return <pre class="formula">{say(paragraph.formula)}</pre>;
  if (!("note" in paragraph)) return null;
  return (
    <p>
      <Inline text={say(paragraph.note)} />
    </p>
  );
}

interface LessonProps {
  sections: Section[];
  moments: Moment[];
  current: number;
  goTo: (moment: number) => void;
}

export function Lesson({ sections, moments, current, goTo }: LessonProps): JSX.Element {
  const places = new Map(moments.map(({ step }, at) => [step, at]));
  const stateOf = (step: Step): string | undefined => {
    const at = places.get(step);
    return at === undefined ? undefined : at < current ? "past" : at === current ? "current" : "future";
  };
  // A moment without a row of its own stands for its whole section.
  const stop = moments[current]?.step ? undefined : moments[current]?.section;
  const onPick = (step: Step): void => goTo(places.get(step) ?? current);
  const paragraph = (it: Paragraph): JSX.Element => {
    if ("table" in it) return <StepTable table={it.table} stateOf={stateOf} onPick={onPick} />;
    if (!("figure" in it)) return <Words paragraph={it} />;
    return (
      <figure>
        <Picture svg={it.figure.svg} />
        <figcaption>{say(it.figure.caption)}</figcaption>
      </figure>
    );
  };
  return (
    <>
      {sections.map(({ heading, is_code, paragraphs }, at) =>
        paragraphs.length === 0 ? (
          <pre class="formula">{say(heading)}</pre>
        ) : (
          <section class={sections[at] === stop ? "current" : undefined}>
            <h2 class={is_code ? "code" : undefined}>{say(heading)}</h2>
            {paragraphs.map(paragraph)}
          </section>
        ),
      )}
    </>
  );
}
