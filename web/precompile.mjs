// node precompile.mjs RUNTIME PYGAME GAME OUT: runs precompile.py on the runtime's own Python.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, pygame, game, out] = process.argv.slice(2);
const beside = name => readFileSync(new URL(name, import.meta.url), "utf-8");
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  // Columns for tracebacks are a fifth of the bytecode, and of no use without the source.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const fsInit = disk => disk.writeFile("/lib/python3.13/sitecustomize.py", beside("sitecustomize.py"));
  const python = await loadPyodide({ indexURL: runtime, env, fsInit });
  globalThis.wickhill = {}; // for `from js import wickhill`
  // As the page does it, so that only what a player's start imports is imported here.
  python.mountNodeFS("/lib/python3.13/site-packages", pygame);
  const libraries = python.runPython("import glob; glob.glob('/lib/python3.13/site-packages/**/*.so', recursive=True)");
  for (const library of libraries) await python._api.loadDynlib(library);
  python.mountNodeFS("/game/assets", game);
  python.mountNodeFS("/out", out);
  python.runPython(beside("precompile.py"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
