"""Tells an exception in an author's game by their own file and line."""

import os
import sys
import traceback
from pathlib import Path
from types import FunctionType

from platformer.errors import InputError, did_you_mean
from platformer.files import in_words

_ENGINE = Path(__file__).resolve().parents[1]


def is_authors(file: str, folder: Path) -> bool:
    """The engine and installed packages are not, even where they lie inside the game's folder."""
    path = Path(file)
    return path.is_relative_to(folder) and not path.is_relative_to(_ENGINE) and "site-packages" not in path.parts


def explain(error: BaseException, folder: Path) -> InputError:
    """Such as ``game.py, line 12, in touch: NameError: name 'scor' is not defined; did you mean `score`?``"""
    if isinstance(error, SyntaxError) and error.filename:
        return _told(error.filename, error.lineno, "", error.msg, error.text)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_authors(frame.filename, folder)]
    if isinstance(error, InputError) and (not own or str(folder) in str(error)):
        return error
    if isinstance(error, OSError) and not own:
        return InputError(in_words(error))
    problem = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}".removesuffix(": ")
    if "did you mean" not in problem.lower() and (meant := _nearest_name(error)):
        problem += f"; {meant}"
    if not own:
        return InputError(
            f"{problem}\nThe engine met this in a value that the game gave it. WICKHILL_DEBUG=1 shows where."
        )
    return _told(own[-1].filename, own[-1].lineno, own[-1].name, problem, own[-1].line)


def _told(file: str, line: int | None, function: str, problem: str, source: str | None) -> InputError:
    shown = os.path.relpath(file) if Path(file).is_relative_to(Path.cwd()) else file
    place = shown + (f", line {line}" if line else "") + (f", in {function}" if function.isidentifier() else "")
    return InputError(f"{place}: {problem}" + (f"\n    {source.strip():.200}" if source else ""))


def _nearest_name(error: BaseException) -> str:
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, NameError) and error.name and frames:
        return did_you_mean(error.name, [*frames[-1].f_locals, *frames[-1].f_globals, *frames[-1].f_builtins])
    if isinstance(error, AttributeError) and error.name:
        return did_you_mean(error.name, (name for name in dir(error.obj) if not name.startswith("_")))
    quoted = str(error).split("'")
    if isinstance(error, ImportError) and error.name in sys.modules and len(quoted) > 1:
        return did_you_mean(quoted[1], dir(sys.modules[error.name]))
    if isinstance(error, TypeError) and quoted[0].endswith("() got an unexpected keyword argument "):
        return did_you_mean(quoted[1], _parameters(quoted[0].partition("(")[0]))
    return ""


def _parameters(qualified_name: str) -> list[str]:
    """Python's message names the function that refused a keyword, but does not hand it over."""
    first, *inner = qualified_name.split(".")
    found = [getattr(module, "__dict__", {}).get(first) for module in list(sys.modules.values())]
    for name in inner:
        found = [vars(owner).get(name) for owner in found if isinstance(owner, type)]
    codes = [function.__code__ for function in found if isinstance(function, FunctionType)]
    return [name for code in codes for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]]
