// The JSON of crates/nthly-wasm.

export type Language = "en" | "ko";
export type Message = Record<Language, string>;
/** From and to, in UTF-16 units. */
export type Span = [from: number, to: number];
export type Token = [from: number, to: number, kind: string];

export interface Mistake {
  is_of_input: boolean;
  message: Message;
  label: Message | null;
  help: Message | null;
  place: { source: string | null; line: number; span: Span } | null;
}

export interface Example {
  input: string;
  output: string;
}

export interface Wording {
  title: string | null;
  task: string | null;
  input: string | null;
  output: string | null;
  hints: string[];
}

export interface Problem {
  id: string;
  program: string;
  wording: Record<Language, Wording>;
  names: string[];
  source: string | null;
  topics: Message[];
  level: number | null;
  seconds: number | null;
  megabytes: number | null;
  function: string | null;
  examples: Example[];
  solutions: [extension: string, source: string][];
}

export interface Answer {
  text: string;
  is_cut: boolean;
}

export interface Citation {
  source: number;
  span: Span;
}

export interface Row {
  role: "cells" | "folded" | "heading" | "remark";
  cells: Message[];
}

export interface Step {
  rows: Row[];
  citation: Citation | null;
  svg: string | null;
}

export interface Table {
  columns: { title: Message; is_numeric: boolean }[];
  steps: Step[];
}

export type Paragraph =
  { note: Message } | { formula: Message } | { table: Table } | { figure: { svg: string; caption: Message } };

export interface Section {
  heading: Message;
  is_code: boolean;
  citation: Citation | null;
  paragraphs: Paragraph[];
}

export interface CitedSource {
  text: string;
  tokens: Token[];
}

export interface Explanation {
  sources: CitedSource[];
  sections: Section[];
}

export interface HelpEntry {
  name: string;
  section: Message;
  signature: string;
  meaning: Message;
  example: string;
  result: string;
}

export interface Reference {
  keywords: string[];
  entries: HelpEntry[];
}

export interface Inspection {
  tokens: Token[];
  mistake: Mistake | null;
}

export interface Printed {
  text: Message;
  end: string;
  drawable: number | null;
}

export interface Outcome {
  printed: Printed[];
  is_cut: boolean;
  mistake: Mistake | null;
}

/** Integers of any size, in decimal. A sequence has no rows. */
export interface Extent {
  rows: string | null;
  cols: string;
}

export interface Drawing {
  svg: string;
  remarks: Message[];
  letters: Message | null;
}

export interface TextPlace {
  line: number;
  column: number;
}

export interface Counterexample {
  input: string;
  expected: string;
  got: string;
  stderr: string;
  difference: { expected: TextPlace; got: TextPlace } | null;
  rejection: Message | null;
}

export interface Report {
  verdict: "AC" | "WA" | "RE" | "TLE" | "MLE" | "CE";
  headline: Message;
  notes: Message[];
  counterexample: Counterexample | null;
  compiler_messages: string | null;
}

export interface Progress {
  label: Message;
  tests: [done: number, total: number] | null;
}
