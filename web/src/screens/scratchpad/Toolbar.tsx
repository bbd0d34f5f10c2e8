// Choosing a program, and passing one on.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OWN_FILE } from "../../editor/nth";
import { MOST_LINK_BYTES, pack } from "../../link";
import { CopyButton } from "../../parts/Controls";
import { go, href, route } from "../../route";
import { offerFile } from "../../saved/backup";
import { save, under } from "../../saved/store";
import { words } from "../../words";
import { EXAMPLE_INPUTS, type ExampleName, EXAMPLES } from "./examples";

/** A program goes by its first line. */
const nameOf = (program: string): string | undefined => /[^\s#-].{0,40}/u.exec(program)?.[0];

export function Chooser({ id }: { id?: string }): JSX.Element {
  const w = words.value;
  const remove = (): void => {
    if (!confirm(w.confirmRemove)) return;
    go(href(["scratch"]));
    save(`program/${id}`);
  };
  const openExample = (name: string): void =>
    go(href(["scratch", "example", name], { input: EXAMPLE_INPUTS[name as ExampleName] }));
  return (
    <div class="row chooser">
      <select
        aria-label={w.programs}
        value={id ?? ""}
        onChange={(event) => go(href(["scratch", "saved", event.currentTarget.value]))}
      >
        {id === undefined && <option value="">{w.unsavedProgram}</option>}
        {under("program")
          .reverse()
          .map(([key, text]) => (
            <option key={key} value={key}>
              {nameOf(text) ?? w.emptyProgram}
            </option>
          ))}
      </select>
      <select aria-label={w.examples} value="" onChange={(event) => openExample(event.currentTarget.value)}>
        <option value="" disabled>
          {w.examples}
        </option>
        {(Object.keys(EXAMPLES) as ExampleName[]).map((name) => (
          <option value={name}>{w.exampleNames[name]}</option>
        ))}
      </select>
      <a class="button" href={href(["scratch", "new"])}>
        {w.newProgram}
      </a>
      {id !== undefined && <button onClick={remove}>{w.remove}</button>}
    </div>
  );
}

export function Actions({
  program,
  isProblem,
  run,
}: {
  program: string;
  isProblem: boolean;
  run: () => void;
}): JSX.Element {
  const w = words.value;
  const { input } = route.value.query;
  const [shared, setShared] = useState<{ program: string; input?: string; link?: string }>();
  const withPacked = async (use: (packed: string) => void): Promise<void> => {
    if (new Blob([program]).size > MOST_LINK_BYTES) setShared({ program, input });
    else use(await pack(program));
  };
  const share = (packed: string): void =>
    setShared({
      program,
      input,
      link: new URL(href(["scratch", "link", packed], { input }), location.href).href,
    });
  const { link } = shared ?? {};
  return (
    <>
      <div class="row">
        <button class="primary" onClick={run}>
          {w.run}
        </button>
        <button onClick={() => void withPacked(share)}>{w.share}</button>
        <button onClick={() => offerFile(OWN_FILE, program)}>{w.download}</button>
        {isProblem && (
          <button onClick={() => void withPacked((packed) => go(href(["custom", packed], { input })))}>
            {w.asProblem}
          </button>
        )}
      </div>
      {shared?.program === program &&
        shared.input === input &&
        (link ? (
          <div class="row share">
            <label class="muted" for="link">
              {w.shareLink}
            </label>
            <input
              id="link"
              type="text"
              readOnly
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <CopyButton text={() => link} />
          </div>
        ) : (
          <p class="mistake" role="alert">
            {w.tooLongToShare}
          </p>
        ))}
    </>
  );
}
