"""How a process ended, in words."""

import signal
from contextlib import suppress

_WINDOWS_CRASHES = {
    0x40000015: "abort",
    0x80000003: "breakpoint",
    0xC0000005: "access violation",
    0xC000001D: "illegal instruction",
    0xC0000094: "integer division by zero",
    0xC0000095: "integer overflow",
    0xC00000FD: "stack overflow",
    0xC0000135: "a DLL is missing",
    0xC0000374: "heap corruption",
    0xC0000409: "abort",
}
_WINDOWS_ERRORS = range(0xC0000000, 0xD0000000)  # exit(-1) gives 0xFFFFFFFF, which is no crash


def describe_status(status: int) -> str:
    """Describe an exit status: the name of a signal or of a Windows crash, or else the number."""
    with suppress(ValueError):
        return signal.Signals(-status).name
    if status in _WINDOWS_CRASHES or status in _WINDOWS_ERRORS:
        return f"{_WINDOWS_CRASHES.get(status, 'crash')} (0x{status:08X})"
    return f"exit({status})"
