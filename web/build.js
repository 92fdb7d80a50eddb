// node build.js static    bundles our own front ends into the Python package
// node build.js package   makes dist/, which `npm pack` ships
// node build.js startup   compiles what Pyodide starts with; scripts/build-pyodide calls it
// node build.js bytecode  compiles the part of robochase that a page starts with
// node build.js check     fails if a build in the Python package is older than its sources
// node build.js stamp web|pyodide   notes the sources of a build; its script calls this

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const STATIC = "../python/robochase/_static";
const CRATE = ["../Cargo.toml", "../Cargo.lock", "../build.rs", "../locales/engine", "../src"];
const BUILDS = {
  web: {
    stamp: `${STATIC}/sources.sha256`,
    sources: [...CRATE, "../scripts/build-web", "src", "build.js", "package-lock.json"],
    unused: "/bindings/python/",
  },
  pyodide: {
    stamp: `${STATIC}/pyodide/sources.sha256`,
    sources: [...CRATE, "../scripts/build-pyodide", "../scripts/pyodide_startup.py"],
    unused: "/bindings/wasm/",
  },
};
const CODEMIRROR =
  "/* Holds CodeMirror and Lezer: (c) Marijn Haverbeke and others, MIT licence. */";
const FFLATE = { js: "/* Holds fflate: (c) Arjun Barrett, MIT licence. */" };
const BUNDLE = {
  absWorkingDir: process.cwd(),
  bundle: true,
  // docs/web-page.md promises these. Only syntax and prefixes are lowered, and never an API.
  target: ["es2022", "safari16", "ios16", "chrome109", "firefox121"],
  alias: { "robochase:errors": "./src/errors.ts" },
  loader: { ".wasm": "binary" },
  logLevel: "warning",
};

/** Compilers differ in their output, so staleness is judged by the sources. */
function hashOf({ sources, unused }) {
  const inside = (path) =>
    fs.statSync(path).isFile()
      ? [path]
      : fs
          .readdirSync(path)
          .filter((name) => !name.startsWith("."))
          .flatMap((name) => inside(`${path}/${name}`));
  const paths = sources.flatMap(inside).filter((path) => !path.includes(unused));
  const hash = createHash("sha256");
  for (const path of paths.sort()) {
    hash.update(`${path}\0${fs.readFileSync(path, "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return `${hash.digest("hex")}\n`;
}

/** What the scripts give to `tr`. A site is written with a translation of each. */
function textsIn(folder) {
  const scripts = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"));
  const source = scripts.map((name) => fs.readFileSync(`${folder}/${name}`, "utf8")).join("");
  const calls = source.matchAll(/\b(?:tr|gettextNoop)\(\s*("(?:[^"\\]|\\.)*")/g);
  return [...new Set(Array.from(calls, (call) => JSON.parse(call[1])))].sort();
}

/** Its bytecode has lines but no columns, which only a pupil's own code needs. That saves a fifth. */
async function compilingPyodide() {
  const { loadPyodide } = await import("pyodide");
  return loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
}

const COMMANDS = {
  static() {
    const entryPoints = [
      { in: "src/page/main.ts", out: "page" },
      { in: "src/page/page.css", out: "page" },
      { in: "src/page/game-frame/main.ts", out: "game-frame" },
      { in: "src/page/game-frame/frame.css", out: "game-frame" },
    ];
    const frontEnd = { ...BUNDLE, banner: FFLATE, minify: true };
    buildSync({ ...frontEnd, entryPoints, format: "iife", outdir: STATIC });
    fs.copyFileSync("src/page/page.html", `${STATIC}/page.html`);

    const widget = ["src/notebook/widget.ts", "src/notebook/widget.css"];
    buildSync({ ...frontEnd, entryPoints: widget, format: "esm", outdir: STATIC });

    // A replay is one script, with its style inside as text.
    const replay = { entryPoints: ["src/replay/main.ts"], outfile: `${STATIC}/replay.js` };
    const style = buildSync({ ...frontEnd, entryPoints: ["src/replay/player.css"], write: false });
    const define = { PLAYER_STYLE: JSON.stringify(style.outputFiles[0].text) };
    buildSync({ ...frontEnd, ...replay, define, format: "iife" });

    const classroom = { ...BUNDLE, format: "iife", minify: true, outdir: STATIC };
    const main = [{ in: "src/classroom/main.ts", out: "classroom" }];
    const others = [
      { in: "src/python/worker.ts", out: "python-worker" },
      { in: "src/python/early.ts", out: "python-early" },
      { in: "src/classroom/classroom.css", out: "classroom" },
    ];
    buildSync({ ...classroom, entryPoints: main, banner: { js: CODEMIRROR } });
    buildSync({ ...classroom, entryPoints: others });
    fs.copyFileSync("src/classroom/classroom.html", `${STATIC}/classroom.html`);
    fs.writeFileSync(`${STATIC}/classroom-texts.json`, JSON.stringify(textsIn("src/classroom")));
  },
  async startup() {
    const pyodide = await compilingPyodide();
    pyodide.runPython(fs.readFileSync("../scripts/pyodide_startup.py", "utf8"));
    fs.writeFileSync(`${STATIC}/pyodide/startup.zip`, pyodide.FS.readFile("/startup.zip"));
  },
  async bytecode() {
    const pyodide = await compilingPyodide();
    pyodide.mountNodeFS("/source", fs.realpathSync("../python/robochase"));
    pyodide.runPython(fs.readFileSync("../scripts/pyodide_bytecode.py", "utf8"));
    fs.writeFileSync(`${STATIC}/pyodide/bytecode.zip`, pyodide.FS.readFile("/bytecode.zip"));
  },
  stamp(name) {
    fs.writeFileSync(BUILDS[name].stamp, hashOf(BUILDS[name]));
  },
  package() {
    fs.rmSync("dist", { recursive: true, force: true });
    buildSync({ ...BUNDLE, entryPoints: ["src/index.ts"], format: "esm", outdir: "dist" });
    execSync("npx tsc --project tsconfig.package.json", { stdio: "inherit" });
    fs.copyFileSync("../LICENSE", "dist/LICENSE");
  },
  check() {
    for (const [name, build] of Object.entries(BUILDS)) {
      if (fs.readFileSync(build.stamp, "utf8").trim() === hashOf(build).trim()) continue;
      console.error(`python/robochase/_static is stale. Run scripts/build-${name}, and commit it.`);
      process.exitCode = 1;
    }
  },
};

COMMANDS[process.argv[2]](process.argv[3]);
