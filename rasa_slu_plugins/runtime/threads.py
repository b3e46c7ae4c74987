"""How many cores a message may take."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

_MOST = 2  # A message's matrices are too small for more to pay.


def encoder_threads() -> int:
    """Fewer where NumPy has fewer, as on one core or with OMP_NUM_THREADS=1."""
    return min([_MOST, *(library["num_threads"] for library in _blas().info())])


@contextmanager
def numpy_on_one_thread() -> Iterator[None]:
    """NumPy's threads wait busily after each product, on the core that the encoder needs next."""
    # The controller's own `limit` takes several times as long.
    threads = [(library, library.num_threads) for library in _blas().lib_controllers]
    for library, _ in threads:
        library.set_num_threads(1)
    try:
        yield
    finally:
        for library, count in threads:
            library.set_num_threads(count)


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
