// Stands in for pythons.js on pygbag's CDN: runs the page's loader script on Pyodide, with the few names that it uses.
// It shows that the page, the loader and the archive fit together. It says nothing of pygbag's own interpreter.
window.queryAtStart = location.search;
for (const type of ["error", "unhandledrejection"]) addEventListener(type, () => alert(type));
window.failInRuntime = () => setTimeout(() => { throw new Error("the interpreter broke") });
const { loadPyodide } = await import("./pyodide.mjs");
const python = await loadPyodide();
python.canvas.setCanvas2D(document.getElementById("canvas"));
window.Module = python._module;
window.installPygame = () => python.loadPackage(new URL("WHEEL", import.meta.url).href);
python.runPython(`
import asyncio, contextlib, io, os, platform, sys, types
import js

@contextlib.asynccontextmanager
async def fopen(name, mode):
    yield io.BytesIO((await (await js.fetch(name)).arrayBuffer()).to_bytes())

def run_main(config, loaderhome, loadermain):
    os.chdir(loaderhome)
    sys.path.insert(0, str(loaderhome))

async def next_frame(seconds):
    await js.Promise.new(js.requestAnimationFrame)

platform.window, platform.fopen, platform.run_main = js, fopen, run_main
asyncio.run, asyncio.sleep = asyncio.ensure_future, next_frame
PyConfig, shell = None, types.SimpleNamespace(preload_code=lambda source: js.installPygame())
`);
python.runPython(document.querySelector("script[data-python]").text);
