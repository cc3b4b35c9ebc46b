"""Answers as a learner might type them, by the model that set the questions, with its labels."""

RIGHT = {
    "enough-tumours": ["answer = 600", "answer = (np.sqrt(0.4 * 0.6) / 0.02) ** 2"],
    "many-explanations": [
        "def posterior(prior, likelihood):\n    return prior * likelihood / (prior @ likelihood)"
    ],
    "posterior-odds": ["answer = p * a / ((1 - p) * c)", "answer = a / c * p / (1 - p)"],
    "a-second-report": ['answer = "a"'],
}

WRONG = {
    "enough-tumours": ["answer = 12", "answer = 24.5", "answer = 625"],
    "many-explanations": [
        "def posterior(prior, likelihood):\n    return prior * likelihood",
        "def posterior(prior, likelihood):\n    return prior * likelihood / prior.sum()",
    ],
    "posterior-odds": ["answer = p * a / (1 - p) * c", "answer = a / c"],
    "a-second-report": ['answer = "b"'],
}
