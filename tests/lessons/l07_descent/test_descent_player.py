"""Lesson 07's widget gives true advice, and the browser judges a descent as Python does."""

from itertools import product

import pytest

from logreg_lib import widgets
from logreg_lib.lessons.l07_descent.descent_player import STEP_SIZES, STEPS

NOTICES = """return input.states.map((values) => {
  const state = new State({ get: (name) => ({ ...input.model, ...values })[name] });
  state.read();
  const notice = state.scene.notices.find(({ when }) => state.value(when))?.text ?? "";
  const [descent] = state.scene.descents;
  const lossAt = (at) => descent.loss(placeAt(descent, state.slots, at), state.columns);
  const losses = state.paths[0].map(lossAt);
  const rise = Math.max(...losses.slice(51).map((loss, k) => loss - losses[50 + k]));
  const done = Boolean(state.value(state.scene.task.done));
  return { done, notice, loss: losses.at(-1), rise };
});"""


@pytest.fixture(scope="module")
def swept(javascript):
    """The widget, and its notice and last loss at every setting of its sliders."""
    scene = widgets.descent_player()
    settings = list(product([1, 0], [1, 2, 4, 8, 12, 23], STEP_SIZES))
    states = [
        {**scene.start, "step": STEPS, "standardise": s, "batch_size": b, "step_size": a}
        for s, b, a in settings
    ]
    model = {"_program": scene._program, "data": scene.data}
    found = javascript(NOTICES, {"model": model, "states": states})
    return scene, dict(zip(settings, found, strict=True)), states


def test_following_each_notice_helps(swept):
    _, found, _ = swept
    assert found[1, 1, STEP_SIZES[0]]["notice"].startswith("Too slow")
    for (scaled, batch, size), here in found.items():
        notice, losses = here["notice"], {a: found[scaled, batch, a]["loss"] for a in STEP_SIZES}
        if "larger" in notice:
            assert losses[STEP_SIZES[STEP_SIZES.index(size) + 1]] < here["loss"], (batch, size)
        elif "less noisy" in notice:
            rises = [found[scaled, batch, a]["rise"] for a in STEP_SIZES if a <= size / 3]
            assert here["rise"] > max(0, rises[-1] if rises else 0), (batch, size)
        elif "smaller" in notice:
            assert any(losses[a] < here["loss"] for a in STEP_SIZES if a < size), (batch, size)
        elif "Standardise" in notice:
            assert min(losses.values()) > 0.46
        else:
            assert here["loss"] < 0.46


def test_the_task_is_never_done_while_a_notice_says_that_descent_fails(swept):
    _, found, _ = swept
    assert {here["notice"] for here in found.values() if here["done"]} == {""}


def test_python_agrees_with_the_browser(swept):
    scene, found, states = swept
    for state, here in list(zip(states, found.values(), strict=True))[::3]:
        scene.set_state(state)
        unsettled = scene.now()(scene.program.descents[0].unsettled)
        assert unsettled == here["notice"].startswith("Not settling"), state
