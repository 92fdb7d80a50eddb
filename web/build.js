// node build.js static    bundles our own front ends into the Python package
// node build.js package   makes dist/, which `npm pack` ships
// node build.js check     fails if the Python package's build is older than its sources
// node build.js stamp     notes the sources of that build; scripts/build-web calls it

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const STATIC = "../python/robochase/_static";
const STAMP = `${STATIC}/sources.sha256`;
const SOURCES = [
  ...["../Cargo.toml", "../Cargo.lock", "../src", "../scripts/build-web"],
  ...["src", "build.js", "package-lock.json"],
];
const BUNDLE = {
  absWorkingDir: process.cwd(),
  bundle: true,
  target: "es2022",
  alias: { "robochase:errors": "./src/errors.ts" },
  loader: { ".wasm": "binary" },
  logLevel: "warning",
};

/** Compilers differ in their output, so staleness is judged by the sources. */
function hashOfSources() {
  const inside = (path) =>
    fs.statSync(path).isFile()
      ? [path]
      : fs
          .readdirSync(path)
          .filter((name) => !name.startsWith("."))
          .flatMap((name) => inside(`${path}/${name}`));
  const paths = SOURCES.flatMap(inside).filter((path) => !path.includes("/bindings/python/"));
  const hash = createHash("sha256");
  for (const path of paths.sort()) {
    hash.update(`${path}\0${fs.readFileSync(path, "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return `${hash.digest("hex")}\n`;
}

const COMMANDS = {
  static() {
    const entryPoints = [
      { in: "src/page/main.ts", out: "page" },
      { in: "src/page/page.css", out: "page" },
    ];
    buildSync({ ...BUNDLE, entryPoints, format: "iife", minify: true, outdir: STATIC });
    fs.copyFileSync("src/page/page.html", `${STATIC}/page.html`);

    const widget = ["src/notebook/widget.ts", "src/notebook/widget.css"];
    buildSync({ ...BUNDLE, entryPoints: widget, format: "esm", minify: true, outdir: STATIC });

    // A replay is one script, with its art and style inside as text.
    const replay = { entryPoints: ["src/replay/main.ts"], outfile: `${STATIC}/replay.js` };
    const loader = { ".svg": "text", ".css": "text" };
    buildSync({ ...BUNDLE, ...replay, loader, format: "iife", minify: true });
  },
  stamp() {
    fs.writeFileSync(STAMP, hashOfSources());
  },
  package() {
    fs.rmSync("dist", { recursive: true, force: true });
    buildSync({ ...BUNDLE, entryPoints: ["src/index.ts"], format: "esm", outdir: "dist" });
    execSync("npx tsc --project tsconfig.package.json", { stdio: "inherit" });
    fs.copyFileSync("../LICENSE", "dist/LICENSE");
  },
  check() {
    if (fs.readFileSync(STAMP, "utf8").trim() !== hashOfSources().trim()) {
      console.error("python/robochase/_static is stale. Run scripts/build-web, and commit it.");
      process.exitCode = 1;
    }
  },
};

COMMANDS[process.argv[2]]();
