"""Ridge regression."""

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from rasa_slu_plugins.data.sentence import Floats


class Ridge:
    def __init__(self, rows: Floats, penalty: float) -> None:
        self._rows = rows
        # Both forms give the same, and the one with the smaller matrix is far quicker.
        self._is_wide = len(rows) < rows.shape[1]
        gram = rows @ rows.T if self._is_wide else rows.T @ rows
        gram[np.diag_indices_from(gram)] += penalty
        self._factor = cho_factor(gram.astype(np.float64))

    def weights(self, targets: Floats) -> Floats:
        """[features, targets]"""
        if self._is_wide:
            return self._rows.T @ self._solve(targets)
        return self._solve(self._rows.T @ targets)

    def left_out(self, targets: Floats) -> Floats:
        """What each row would score if the regression were fitted without it."""
        projected = self._solve(self._rows) if self._is_wide else self._solve(self._rows.T).T
        leverage = (self._rows * projected).sum(axis=1, keepdims=True)
        scores: Floats = (self._rows @ self.weights(targets) - leverage * targets) / (1 - leverage)
        return scores

    def _solve(self, right: Floats) -> Floats:
        solution: Floats = cho_solve(self._factor, right).astype(np.float32)
        return solution
