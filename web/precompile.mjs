// node precompile.mjs RUNTIME WHEEL GAME OUT: runs precompile.py on the runtime's own Python.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, wheel, game, out] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  // Columns for tracebacks are a fifth of the bytecode, and of no use without the source.
  const python = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  globalThis.wickhill = {}; // for `from js import wickhill`
  await python.loadPackage(wheel);
  python.mountNodeFS("/game/assets", game);
  python.mountNodeFS("/out", out);
  python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf-8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
