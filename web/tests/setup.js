// Where the site, the browser and the program are.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PORT = 4179;
/** In a folder, as on most static hosts. */
export const SITE = `http://127.0.0.1:${PORT}/some/folder/`;

/** The program, to compare with. `cargo build` makes it. */
export const NTHLY = process.env.NTHLY ?? join(import.meta.dirname, "../../target/debug/nthly");

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

/** `CHROMIUM`, or else the one on the path, or else Playwright's own. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) };
