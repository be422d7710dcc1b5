"""Time and memory of one call, in a fresh process so that no library disturbs another."""

import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
from joblib.externals.loky import get_reusable_executor

from benchmarks.workloads import BY_NAME
from nnlib import KDTree


def in_own_process(function, *arguments):
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def best_time(call, budget=1.5):
    """The shortest of the calls that fit the budget: at least two, as the first may warm up."""
    times = []
    while len(times) < 2 or sum(times[1:]) < budget:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_bytes(call):
    """The most memory that a call holds at once, and its result. Its input is not counted."""
    tracemalloc.start()
    result = call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak, result


def time_ours(name):
    workload = BY_NAME[name]
    data = workload.data(1)
    workload.check(*data, workload.ours(*data))
    return best_time(lambda: workload.ours(*data))


def time_peer(name, labels):
    """The best time among some settings of one library, and the label of that setting."""
    workload = BY_NAME[name]
    data = workload.data(1)
    calls = {label: workload.peers[label] for label in labels}
    best = min((best_time(lambda f=f: f(*data)), label) for label, f in calls.items())
    get_reusable_executor().shutdown()  # or joblib's idle workers would keep this process alive
    return best


def time_and_memory(name, multiple):
    """Our seconds, and our peak memory less the result, as a multiple of the data."""
    workload = BY_NAME[name]
    data = workload.data(multiple)
    seconds = best_time(lambda: workload.ours(*data))
    peak, result = peak_bytes(lambda: workload.ours(*data))
    kept = sum(part.nbytes for part in result) if isinstance(result, tuple) else result.nbytes
    return seconds, (peak - kept) / sum(part.nbytes for part in data)


def tree_memory():
    """The peak memory of building a tree on a million points, as a multiple of theirs."""
    X = np.random.default_rng(0).random((10**6, 3))
    KDTree(X)  # compile first
    return peak_bytes(lambda: KDTree(X))[0] / X.nbytes
