"""Rewrites the bundled runtime so that Chromium optimises Python's interpreter once, and not five times.

Where a call through a pointer has only ever reached a few functions, Chromium bets that it will reach no others. When
it loses, it throws the optimised caller away and compiles it again. The interpreter is one huge function with many
such calls, and a starting game keeps showing it new targets. So here all calls of one type go through one small relay
function. A relay soon sees too many targets for Chromium to bet on.
"""

from functools import cache

from platformer.tools.web import wasm
from platformer.tools.web.wasm import Reader, listed, number, sized


@cache
def with_shared_calls(module: bytes) -> bytes:
    """It computes the same, with a little more stack. Relays come after its own functions, so no index changes."""
    sections = wasm.sections_of(module)
    old = dict(sections)
    types, code = list(wasm.types_in(old[wasm.TYPES])), Reader(old[wasm.CODE])
    functions = Reader(old[wasm.FUNCTIONS])
    function_types = [functions.number() for _ in functions.each()]
    first_relay = wasm.count_imported_functions(old[wasm.IMPORTS]) + len(function_types)
    relays: dict[tuple[int, int], int] = {}

    def relayed(body: bytes) -> bytes:
        parts, done = [], 0
        for start, end, called_type, table in wasm.indirect_calls(body):
            relay = relays.setdefault((called_type, table), first_relay + len(relays))
            parts += [body[done:start], wasm.CALL, number(relay)]
            done = end
        return b"".join(parts) + body[done:]

    bodies = [relayed(code.sized()) for _ in code.each()]
    for called_type, table in relays:
        parameters, results = types[called_type]
        function_types.append(len(types))
        types.append((parameters + wasm.I32, results))  # The pointer comes last, as it does for `call_indirect`.
        bodies.append(_relay(len(parameters) + 1, called_type, table))
    new = {
        wasm.TYPES: listed([wasm.FUNCTION_TYPE + sized(parameters) + sized(results) for parameters, results in types]),
        wasm.FUNCTIONS: listed([number(index) for index in function_types]),
        wasm.CODE: listed([sized(body) for body in bodies]),
    }
    return wasm.module_of([(section_id, new.get(section_id, content)) for section_id, content in sections])


def _relay(parameters: int, called_type: int, table: int) -> bytes:
    no_locals = listed([])
    arguments = b"".join(wasm.LOCAL_GET + number(index) for index in range(parameters))
    return no_locals + arguments + wasm.CALL_INDIRECT + number(called_type) + number(table) + wasm.END
