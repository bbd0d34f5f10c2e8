import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";

export const LANGUAGE_NAMES: Record<string, string> = {
  py: "Python",
  js: "JavaScript",
  cpp: "C++",
  java: "Java",
};

/** JavaScript's grammar colours the comments, numbers and strings of C++ and Java well enough. */
export const syntaxOf = (extension: string): Extension =>
  extension === "py" ? pythonLanguage : javascriptLanguage;
