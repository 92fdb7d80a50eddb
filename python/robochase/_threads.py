"""Stopping code that runs in another thread."""


def raise_in_thread(thread: int, error: type[BaseException]) -> None:
    """Raises `error` in a thread at its next line of Python. One that is blocked gets it later."""
    import ctypes  # It is imported late, since it is slow to load and seldom needed.

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))
