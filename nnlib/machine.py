"""How the inner loops run: compiled by numba, on chunks of the work, in a pool of threads.

numba's own `parallel=True` is not used. Its threads do not survive a fork, may abort when two
threads call at once, and hold off a notebook's interrupt until the whole loop is done.
"""

import math
import os
import threading
import zlib
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from inspect import getfile
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

import joblib
import numba
from numba.extending import register_jitable
from threadpoolctl import ThreadpoolController

from nnlib.waiting import announce_compiling, with_progress

T = TypeVar("T")

_checksums: dict[str, int] = {}  # of each module that has compiled code, with what it imports

announce_compiling()


def compiled(function: Callable[..., Any] | None = None, **options: Any) -> Any:
    """Compile a kernel on first use, keep the result on disk, and let threads run it together.

    The cache lies beside the source or, where that is read-only, in the user's cache folder.
    """
    if function is None:
        return partial(compiled, **options)
    if checksum := _imports_checksum(function):
        function.__qualname__ += f"_{checksum:08x}"  # the name under which it is cached
    return numba.njit(nogil=True, cache=True, error_model="numpy", **options)(function)


def kernel(function: Callable[..., Any]) -> Any:
    """`compiled`, for a function that makes no array of its own.

    numba then need not count references to arrays, which can cost more than the work itself.
    """
    return compiled(function, _nrt=False)


def step(function: Callable[..., Any]) -> Any:
    """A part of a `kernel`, compiled into it. Called from Python, it runs as plain Python."""
    _imports_checksum(function)
    return register_jitable(
        error_model="numpy", _nrt=False, no_cfunc_wrapper=True, forceinline=True
    )(function)


def _imports_checksum(function: Callable[..., Any]) -> int:
    """A checksum of the other files whose compiled code this function can reach, or 0.

    numba builds that code into a kernel, but looks only at the kernel's own file for changes.
    """
    functions = filter(callable, function.__globals__.values())
    homes = {getattr(other, "__module__", "") for other in functions} - {function.__module__}
    imports = sum(_checksums.get(home, 0) for home in homes) % 2**32
    _checksums[function.__module__] = zlib.crc32(Path(getfile(function)).read_bytes(), imports)
    return imports


def thread_count() -> int:
    """The number of threads to use: the CPUs this process may have, within any stated limit.

    joblib counts CPU affinity and container quotas. JupyterHub sets CPU_LIMIT, and joblib and
    Dask set OMP_NUM_THREADS in their workers.
    """
    limits = [joblib.cpu_count()]
    for variable in ("OMP_NUM_THREADS", "CPU_LIMIT"):
        if value := os.environ.get(variable):
            limits.append(math.ceil(float(value.split(",")[0])))
    return max(1, min(limits))


def map_chunks(
    work: Callable[[int, int], T], n: int, size: int, description: str, *, threaded: bool = True
) -> list[T]:
    """Call `work(start, stop)` on consecutive chunks of range(n), and list the results in order.

    A single chunk runs in the calling thread, and so do all with `threaded=False`, which is for
    a user's own function. An interrupt waits only for the chunks that have begun, so choose
    `size` to make a chunk last some tens of milliseconds. Each call has a pool of its own: there
    is no state for a fork or a second thread to trip over.

    >>> map_chunks(lambda start, stop: (start, stop), 5, 2, "Counting")
    [(0, 2), (2, 4), (4, 5)]
    """
    if n <= size:
        return [work(0, n)]
    chunks = [(start, min(start + size, n)) for start in range(0, n, size)]
    if not threaded:
        return [work(*chunk) for chunk in with_progress(chunks, len(chunks), description)]
    return _in_threads(work, chunks, description)


def _in_threads(work: Callable[..., T], chunks: list[tuple[int, int]], description: str) -> list[T]:
    """Let threads take chunks until none is left, one fails, or the caller is interrupted.

    `ThreadPoolExecutor` would be shorter, but an interrupt in its `submit` can leave a lock held
    and hang for good. Each operation on a deque or a SimpleQueue is one indivisible step.
    """
    waiting, results = deque(chunks), {}
    outcomes: SimpleQueue[BaseException | None] = SimpleQueue()

    def serve() -> None:
        while True:
            try:
                chunk = waiting.popleft()
            except IndexError:
                return
            try:
                results[chunk] = work(*chunk)
                outcomes.put(None)
            except BaseException as error:
                outcomes.put(error)

    started = []
    try:
        for _ in range(min(thread_count(), len(chunks))):
            thread = threading.Thread(target=serve, daemon=True)
            thread.start()
            started.append(thread)
        for _ in with_progress(range(len(chunks)), len(chunks), description):
            if (error := outcomes.get()) is not None:
                raise error
    finally:
        waiting.clear()
        for thread in started:
            thread.join()
    return [results[chunk] for chunk in chunks]


class _OneBlasThread:
    """Inside `with one_blas_thread:`, a matrix product stays in the thread that asked for it.

    The setting belongs to the whole process. So the first thread to enter changes it, and the
    last to leave puts it back.
    """

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.users = 0
        self.limit: Any = None

    def __enter__(self) -> None:
        with self.lock:
            if self.users == 0:
                self.limit = _blas().limit(limits=1)
            self.users += 1

    def __exit__(self, *error: object) -> None:
        with self.lock:
            self.users -= 1
            if self.users == 0:
                self.limit.restore_original_limits()

    def after_fork(self) -> None:
        """The threads that were inside do not exist in a forked child, and will never leave."""
        if self.users:
            self.limit.restore_original_limits()
        self.lock, self.users = threading.Lock(), 0


@cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")


one_blas_thread = _OneBlasThread()
if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=one_blas_thread.after_fork)
