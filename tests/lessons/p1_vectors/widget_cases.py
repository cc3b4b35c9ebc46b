import numpy as np

from tests.lessons.case import Case


def stretch(v1, v2, r):
    v = np.array([v1, v2]) / np.hypot(v1, v2)
    product = np.array([[1, r], [r, 1]]) @ v
    return {
        "degrees turned": abs(np.angle(complex(*product) / complex(*v), deg=True)),
        "length of Mv": np.linalg.norm(product),
        "curvature v · (Mv)": v @ product,
    }


CASES = [
    Case(
        "matrix_stretch()",
        "What a matrix does to a vector",
        stretch,
        lambda hand: hand.drag("turn v", (-1.2, 1.2)),
        [{"v1": 0, "v2": 0, "r": 0}, {"v1": 1000, "v2": 1000, "r": 0.9}, {"v2": 1, "r": -0.9}],
    )
]
