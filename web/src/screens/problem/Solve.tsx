// Writing a solution and checking it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Editor } from "../../editor/Editor";
import { OWN_FILE } from "../../editor/nth";
import { syntaxOf } from "../../editor/solutions";
import type { Problem } from "../../../generated/types";
import { CopyButton } from "../../parts/Controls";
import { ExportOffer } from "../../parts/ExportOffer";
import { Block, Inline } from "../../parts/Text";
import { offerFile } from "../../saved/backup";
import { save, saved } from "../../saved/store";
import { words } from "../../words";
import { languageName } from "../../words/languages";
import { isUnderWay, useCheck } from "./checking";
import { CheckStatus } from "./CheckStatus";
import { DerivedCode } from "./DerivedCode";
import { OTHER, useSolutionLanguage, WhereJudged } from "./SolutionLanguage";
import { Statement } from "./Statement";

function OtherLanguages({ problem }: { problem: Problem }): JSX.Element {
  const w = words.value;
  const command = `nthly check ${problem.id} main.cpp`;
  return (
    <div class="panel stack">
      <p>
        <Inline text={w.useServe} />
      </p>
      <div class="row">
        <CopyButton label={w.copyLink} text={() => location.href} />
      </div>
      <p>{w.useProgram}</p>
      <Block text={command} />
      <div class="row">
        <CopyButton text={() => command} />
        {problem.id === OWN_FILE && (
          <button onClick={() => offerFile(OWN_FILE, problem.program)}>
            {w.download} <code>{OWN_FILE}</code>
          </button>
        )}
      </div>
    </div>
  );
}

function ModelSolutions({ problem }: { problem: Problem }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.value.modelSolution}</summary>
      {isOpen &&
        problem.solutions.map(([extension, source]) => {
          const name = languageName(extension);
          return (
            <div class="model">
              <div class="row">
                <span class="caption">{name}</span>
                <span class="end">
                  <CopyButton text={() => source} />
                </span>
              </div>
              <Editor
                text={source.trimEnd()}
                label={`${words.value.modelSolution}: ${name}`}
                syntax={syntaxOf(extension)}
              />
            </div>
          );
        })}
    </details>
  );
}

interface SolveProps {
  problem: Problem;
  storageId: string;
  hints: JSX.Element;
  isShown: boolean;
}

export function Solve({ problem, storageId, hints, isShown }: SolveProps): JSX.Element | null {
  const w = words.value;
  const [extension, tabs] = useSolutionLanguage();
  const { check, begin, stop } = useCheck(problem, () =>
    save(`solved/${storageId}`, new Date().toISOString()),
  );
  if (!isShown) return null;
  const key = `draft/${storageId}/${extension}`;
  const source = saved(key) ?? "";
  const submit = (): void => begin(saved(key) ?? "", extension);
  const isBusy = check !== undefined && isUnderWay(check);
  const own = check?.extension === extension ? check : undefined;
  const isCurrent = own?.source === source;
  const blamed = isCurrent && "report" in own ? own.report.causes.flatMap((it) => it.line ?? []) : [];
  return (
    <div class="columns solve">
      <div class="stack desk">
        {tabs}
        {extension === OTHER ? (
          <OtherLanguages problem={problem} />
        ) : (
          <>
            {problem.function && <p class="muted">{w.mayBeFunction(problem.function)}</p>}
            <Editor
              key={key}
              memory={key}
              text={source}
              label={w.yourSolution}
              hint={w.starters[extension] ?? w.starter}
              syntax={syntaxOf(extension)}
              onChange={(text) => save(key, text || undefined)}
              onRun={submit}
              markedLines={blamed}
            />
            <div class="row">
              <button class="primary" aria-disabled={isBusy} onClick={submit}>
                {w.check}
              </button>
              <p class="muted keys">{w.editorKeys}</p>
            </div>
          </>
        )}
        {check && <CheckStatus check={check} extension={extension} source={source} stop={stop} />}
        <WhereJudged extension={extension} isAsked={own !== undefined && "lacksToolchain" in own} />
        <ExportOffer />
        {problem.solutions.length > 0 && <ModelSolutions problem={problem} />}
        <DerivedCode problem={problem} />
      </div>
      <div class="stack aside">
        <Statement problem={problem} />
        {hints}
      </div>
    </div>
  );
}
