"""The fuzzers' caps on memory and time. Each holds for the whole process, and needs Linux."""

import resource
import signal


def cap_memory(most_bytes):
    resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def allow_cpu(seconds):
    """From now on, until it is called again."""

    def too_slow(*_):
        raise RuntimeError(f"It took over {seconds} s.")

    signal.signal(signal.SIGPROF, too_slow)
    signal.setitimer(signal.ITIMER_PROF, seconds)
