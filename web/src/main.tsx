import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/top.css";
import "./styles/controls.css";
import "./styles/output.css";
import "./styles/editor.css";
import "./styles/problems.css";
import "./styles/problem.css";
import "./styles/lesson.css";
import "./styles/scratchpad.css";
import { language } from "./words";

effect(() => void (document.documentElement.lang = language.value));
render(<App />, document.getElementById("app") ?? document.body);
