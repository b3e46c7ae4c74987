"""Named arrays, and their padding into a batch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]


def pad(arrays: Sequence[NDArray[Any]], fill: int = 0) -> NDArray[Any]:
    """Stack arrays whose sizes differ along any axis."""
    shape = [max(sizes) for sizes in zip(*(array.shape for array in arrays), strict=True)]
    batch = np.full((len(arrays), *shape), fill, arrays[0].dtype)
    for row, array in enumerate(arrays):
        corner = (row, *map(slice, array.shape))
        batch[corner] = array
    return batch


def collate(examples: Sequence[Arrays], fill: int = 0) -> Arrays:
    return {name: pad([example[name] for example in examples], fill) for name in examples[0]}
