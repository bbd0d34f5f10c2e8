// Exporting and importing, and the versions that were set aside.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Block } from "../parts/Text";
import { exported, importAll, offerFile } from "../saved/backup";
import { save, saved, under } from "../saved/store";
import { words } from "../words";

export const BACKUP_FILE = "nthly-playground.json";

function OtherVersion({ name, text }: { name: string; text: string }): JSX.Element {
  const w = words.value;
  const key = name.slice(name.indexOf("/") + 1);
  const swap = (): void => {
    const current = saved(key);
    save(key, text);
    save(`aside/${name}`, current);
  };
  return (
    <li>
      <code>{key}</code>
      <Block text={text} />
      <div class="row">
        <button onClick={swap}>{w.swapIn}</button>
        <button onClick={() => confirm(w.confirmRemove) && save(`aside/${name}`)}>{w.remove}</button>
      </div>
    </li>
  );
}

export function MyWork({ onClose }: { onClose: () => void }): JSX.Element {
  const w = words.value;
  const [dialog, picker] = [useRef<HTMLDialogElement>(null), useRef<HTMLInputElement>(null)];
  const [outcome, setOutcome] = useState<ReturnType<typeof importAll>>();
  useEffect(() => dialog.current?.showModal(), []);
  const read = async (field: HTMLInputElement): Promise<void> => {
    const file = field.files?.[0];
    if (file) setOutcome(importAll(await file.text()));
    field.value = "";
  };
  const others = under("aside");
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="my-work">
      <div class="stack">
        <h2 id="my-work">{w.myWork}</h2>
        <p>{w.savedHere}</p>
        <p class="muted">
          {w.savedCounts(under("solved").length, under("draft").length, under("program").length)}
        </p>
        <div class="row">
          <button class="primary" onClick={() => offerFile(BACKUP_FILE, exported())}>
            {w.exportAll}
          </button>
          <button onClick={() => picker.current?.click()}>{w.importAll}</button>
          <input
            ref={picker}
            type="file"
            accept=".json"
            hidden
            onChange={(event) => void read(event.currentTarget)}
          />
          <button class="end" onClick={() => dialog.current?.close()}>
            {w.close}
          </button>
        </div>
        {typeof outcome === "string" && (
          <p class="mistake" role="alert">
            {w.importFailures[outcome]}
          </p>
        )}
        {typeof outcome === "object" && <p role="status">{w.imported(outcome.added, outcome.aside)}</p>}
        {others.length > 0 && (
          <>
            <h3>{w.setAside}</h3>
            <ul class="versions">
              {others.map(([name, text]) => (
                <OtherVersion key={name} name={name} text={text} />
              ))}
            </ul>
          </>
        )}
      </div>
    </dialog>
  );
}
