"""A pytest plugin that only scripts/test-windows loads.

Asked for another process's CPU time, Wine 8 gives the asker's own. Its times for threads are right.
"""

import psutil


def cpu_times(process):
    threads = process.threads()
    return sum(t.user_time for t in threads), sum(t.system_time for t in threads), 0, 0


psutil.Process.cpu_times = cpu_times
