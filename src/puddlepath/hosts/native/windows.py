"""What Windows has in place of signals and process groups."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from puddlepath.hosts.native.limits import Limits

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _ACCOUNTING = 1  # JobObjectBasicAccountingInformation
    _TICKS_A_SECOND = 10**7
    _EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
    _JOB_TIME = 0x4
    _JOB_MEMORY = 0x200
    _DIE_ON_UNHANDLED_EXCEPTION = 0x400  # show no "has stopped working" box
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x101

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("process_time", ctypes.c_int64),
            ("job_time", ctypes.c_int64),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("job_memory", ctypes.c_size_t),
            ("peak_memory", ctypes.c_size_t * 2),
        )

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    @contextmanager
    def job(pid: int, limits: Limits) -> Iterator[int]:
        """Put a process in a job. Windows limits it, and ends it when we close it or die."""
        handle = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        record = _Limits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION | _JOB_TIME)
        record.job_time = limits.whole_seconds * _TICKS_A_SECOND
        if limits.memory:
            record.flags |= _JOB_MEMORY
            record.job_memory = limits.memory
        size = ctypes.sizeof(record)
        _kernel.SetInformationJobObject(handle, _EXTENDED_LIMITS, ctypes.byref(record), size)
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
