"""A worker and all that it starts, held together so that they can be ended together."""

import contextlib
import os
import signal
import subprocess
import sys
from typing import Any

import psutil

if sys.platform == "win32":
    import win32api
    import win32con
    import win32job

    # A console of its own, and a hidden one: the grader's Ctrl-C is not the student's.
    POPEN_OPTIONS: dict[str, Any] = {"creationflags": subprocess.CREATE_NO_WINDOW}
    ENDING_SECONDS = 5

    class Group:
        """A job object. Windows ends it when the grader ends, however that happens."""

        def __init__(self, _leader: int) -> None:
            self._job = win32job.CreateJobObject(None, "")
            kind = win32job.JobObjectExtendedLimitInformation
            limits = win32job.QueryInformationJobObject(self._job, kind)
            limits["BasicLimitInformation"]["LimitFlags"] = (
                win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                | win32job.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION  # With no dialogue box.
            )
            win32job.SetInformationJobObject(self._job, kind, limits)

        def add(self, pid: int) -> None:
            rights = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
            win32job.AssignProcessToJobObject(self._job, win32api.OpenProcess(rights, False, pid))

        def members(self) -> set[psutil.Process]:
            members, kind = set(), win32job.JobObjectBasicProcessIdList
            for pid in win32job.QueryInformationJobObject(self._job, kind):
                with contextlib.suppress(psutil.Error):
                    members.add(psutil.Process(pid))
            return members

        def kill(self) -> None:
            """It waits, since a folder cannot be removed while a process works in it."""
            members = self.members()
            win32job.TerminateJobObject(self._job, 1)
            with contextlib.suppress(psutil.Error):
                psutil.wait_procs(members, ENDING_SECONDS)

else:
    POPEN_OPTIONS: dict[str, Any] = {"start_new_session": True}

    class Group:
        """A process group."""

        def __init__(self, leader: int) -> None:
            self._leader = leader

        def add(self, pid: int) -> None:
            """Whatever the leader starts is in its group already."""

        def members(self) -> set[psutil.Process]:
            """An orphan is known only by its group, and one that has left that by its parent."""
            members = set()
            with contextlib.suppress(psutil.Error):
                members.update(psutil.Process(self._leader).children(recursive=True))
            for pid in psutil.pids():
                with contextlib.suppress(OSError, psutil.Error):
                    if os.getpgid(pid) == self._leader:
                        members.add(psutil.Process(pid))
            return members

        def kill(self) -> None:
            members = self.members()
            # macOS refuses a group that has only dead members.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._leader, signal.SIGKILL)
            for member in members:
                with contextlib.suppress(psutil.Error):
                    member.kill()


def megabytes_of(group: Group) -> float:
    total = 0
    for member in group.members():
        with contextlib.suppress(psutil.Error):
            total += member.memory_info().rss
    return total / 1e6
