"""Answers as a learner might type them, written by a model that had seen the solutions."""

RIGHT = {
    "project-sigmoid": [
        "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))",
        "sigmoid = lambda scores: [1 / (1 + np.e**-each) for each in scores]",
    ],
    "project-loss": [
        """\
def softplus(t):
    return np.maximum(t, 0) + np.log(1 + np.exp(-abs(t)))

def loss(theta, X, y):
    z = X.dot(theta)
    return (softplus(z) - y * z).mean()
"""
    ],
    "slope-at-the-start": ["answer = 0.133", "answer = (200 - 147) / 400"],
    "project-gradient": [
        "def gradient(w, X, y):\n    return ((sigmoid(X @ w) - y)[:, None] * X).mean(axis=0)"
    ],
    "project-finite-differences": [
        """\
def finite_differences(theta, X, y, h=1e-5):
    out = []
    for j in range(len(theta)):
        up, down = theta.copy(), theta.copy()
        up[j] += h
        down[j] -= h
        out.append((loss(up, X, y) - loss(down, X, y)) / 2 / h)
    return out
"""
    ],
    "project-standardise": [
        """\
def design_matrix(features, training):
    Z = (features - np.mean(training, 0)) / np.std(training, 0)
    return np.hstack([np.ones((len(Z), 1)), Z])
"""
    ],
    "a-clinics-own-means": ['answer = "b"'],
    "project-descent": [
        """\
def descend(theta, X, y, step_size, steps):
    path = [theta]
    while len(path) <= steps:
        path.append(path[-1] - step_size * gradient(path[-1], X, y))
        print(loss(path[-1], X, y))
    return path
"""
    ],
    "project-predict": [
        "def predict(theta, X, threshold):\n    return sigmoid(X @ theta) >= threshold"
    ],
    "project-softmax": [
        """\
def softmax(Z):
    rows = [np.exp(row - max(row)) for row in Z]
    return [row / sum(row) for row in rows]
"""
    ],
    "project-softmax-gradient": [
        """\
def softmax_gradient(Theta, X, y):
    R = softmax(X @ Theta.T)
    R[np.arange(len(y)), y] -= 1
    return R.T @ X / len(X)
"""
    ],
}

WRONG = {
    "project-sigmoid": [
        "def sigmoid(z):\n    return 1 / 1 + np.exp(-z)",
        "import math\ndef sigmoid(z):\n    return 1 / (1 + math.exp(-z))",
    ],
    "project-loss": [
        """\
def loss(theta, X, y):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))
""",
        "loss = lambda theta, X, y: np.mean(np.log(1 + np.exp(X @ theta)) - y * (X @ theta))",
        "loss = lambda theta, X, y: np.mean(np.log1p(np.exp((1 - 2 * y) * (X @ theta))))",
    ],
    "slope-at-the-start": ["answer = 53"],
    "project-gradient": ["def gradient(theta, X, y):\n    return X.T @ (sigmoid(X @ theta) - y)"],
    "project-finite-differences": [
        """\
def finite_differences(theta, X, y, h):
    return (loss(theta + h, X, y) - loss(theta - h, X, y)) / (2 * h)
"""
    ],
    "project-standardise": [
        """\
def design_matrix(features, training):
    X, T = (np.c_[np.ones(len(table)), table] for table in (features, training))
    return (X - T.mean(0)) / T.std(0)
"""
    ],
    "a-clinics-own-means": ['answer = "a"'],
    "project-descent": [
        """\
def descend(theta, X, y, step_size, steps):
    path = [theta]
    for _ in range(steps):
        theta -= step_size * gradient(theta, X, y)
        path.append(theta)
    return np.array(path)
"""
    ],
    "project-predict": ["def predict(theta, X, threshold):\n    return sigmoid(X @ theta).round()"],
    "project-softmax": ["def softmax(Z):\n    return np.exp(Z) / np.exp(Z).sum(axis=1)"],
    "project-softmax-gradient": [
        "def softmax_gradient(Theta, X, y):\n    return (softmax(X @ Theta.T).T - y) @ X / len(y)"
    ],
}
