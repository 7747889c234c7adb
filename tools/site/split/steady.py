"""Keep V8 from throwing away its optimised code.

V8 bets that an indirect call has only the targets that it has seen so far, and when it loses, the
whole function drops back to slow code and is optimised again. CPython calls through a table for
every type, so its main loop loses at each start, and again whenever play meets a new type. V8 makes
no such bet in a function that has a `catch`, so each long function gets one that is never reached.
"""

from tools.site.split.binary import END, code_start, constant

LONG = 300
"""Bytes of code. A shorter function is soon optimised again, and is best left to be inlined."""
_TRY, _IF, _THROW, _CATCH_ALL = b"\x06\x40", b"\x04\x40", b"\x08\0", b"\x19"
# V8 ignores a `catch` unless its `try` could throw: try { if (0) throw 0 } catch {}
IDLE_CATCH = _TRY + constant(0) + _IF + constant(0) + _THROW + END + _CATCH_ALL + END


def steady(body: bytes) -> bytes:
    if len(body) <= LONG:
        return body
    start = code_start(body)
    return body[:start] + IDLE_CATCH + body[start:]
