"""What Windows has in place of signals and process groups."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _ACCOUNTING = 1  # JobObjectBasicAccountingInformation
    _TICKS_A_SECOND = 10**7
    _EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
    _DIE_ON_UNHANDLED_EXCEPTION = 0x400  # show no "has stopped working" box
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x101

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    @contextmanager
    def job(pid: int) -> Iterator[int]:
        """Put a process in a job, whose members Windows ends when we close it or die."""
        handle = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        size = ctypes.sizeof(limits)
        _kernel.SetInformationJobObject(handle, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        process = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        _kernel.AssignProcessToJobObject(handle, process)
        _kernel.CloseHandle(process)
        try:
            yield handle.value or 0
        finally:
            _kernel.CloseHandle(handle)

    def cpu_seconds(job: int) -> float:
        """Return the time that a job's members have worked, those that have ended too."""
        record = (ctypes.c_int64 * 6)()  # it starts with the user's time and the kernel's
        size = ctypes.sizeof(record)
        _kernel.QueryInformationJobObject(wintypes.HANDLE(job), _ACCOUNTING, record, size, None)
        return float(record[0] + record[1]) / _TICKS_A_SECOND
