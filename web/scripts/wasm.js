// Compiles crates/nthly-wasm into web/generated. With --quick, it is hardly optimised.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const web = join(import.meta.dirname, "..");

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs one of Rust's tools, and gives what it printed. @param {string} tool @param {string[]} args */
function run(tool, ...args) {
  const { error, status, stdout } = spawnSync(tool, args, {
    cwd: web,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (error) fail(`Could not run ${tool} (${error.message}). Install Rust from https://rustup.rs.`);
  if (status !== 0) fail(`${tool} ${args.join(" ")} failed.`);
  return stdout.trim();
}

if (!existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET))) {
  fail(`Rust's WebAssembly target is missing. Add it with:\n\n    rustup target add ${TARGET}\n`);
}

const [profile, folder] = process.argv.includes("--quick") ? ["dev", "debug"] : ["release", "release"];
// A folder of its own, since the toolchain with this target may not be the usual one.
const built = join(web, "..", "target", "web");
const common = ["--locked", "--target-dir", built];
const wasm = ["--package", "nthly-wasm", "--target", TARGET];
run("cargo", "build", ...common, ...wasm, "--profile", profile, "--config", "profile.toml");
const module = join(built, TARGET, folder, "nthly_wasm.wasm");
run("cargo", "run", ...common, "--manifest-path", "bindgen/Cargo.toml", "--", module, "generated");
