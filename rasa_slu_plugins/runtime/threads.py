"""How many cores a message may take."""

from contextlib import AbstractContextManager
from functools import cache

from threadpoolctl import ThreadpoolController

_MOST = 2  # A message's matrices are too small for more to pay.


def encoder_threads() -> int:
    """Fewer where NumPy has fewer, as on one core or with OMP_NUM_THREADS=1."""
    return min([_MOST, *(library["num_threads"] for library in _blas().info())])


def numpy_on_one_thread() -> AbstractContextManager[object]:
    """NumPy's threads wait busily after each product, on the core that the encoder needs next."""
    limit: AbstractContextManager[object] = _blas().limit(limits=1)
    return limit


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
