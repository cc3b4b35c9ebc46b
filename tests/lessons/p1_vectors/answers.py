"""Answers as a learner might type them, by the model that set the questions, with its labels."""

RIGHT = {
    "along-the-arrow": ["answer = 0.4", "answer = (3 * 2 + 4 * -1) / np.sqrt(3**2 + 4**2)"],
    "column-products": [
        "def column_products(X, y):\n    return y @ X",
        "def column_products(X, y):\n    return (X * y[:, None]).sum(axis=0)",
    ],
    "ratio-of-curvatures": ["answer = (r + 1) / (1 - r)", "answer = 1 + 2 * r / (1 - r)"],
    "the-same-column": ['answer = "b"'],
}

WRONG = {
    "along-the-arrow": ["answer = 2", "answer = 0.89", "answer = -0.4"],
    "column-products": [
        "def column_products(X, y):\n    return X @ y",
        "def column_products(X, y):\n    return X.T * y",
        "def column_products(X, y):\n    return X.reshape(-1, len(y)) @ y",
    ],
    "ratio-of-curvatures": ["answer = (1 - r) / (1 + r)", "answer = 1 + r / 1 - r"],
    "the-same-column": ['answer = "a"', 'answer = "c"'],
}
