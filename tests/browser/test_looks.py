"""Nothing overlaps or is cut off, at any width, at rest or at an extreme."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.gallery import each_case, named, set_in_python, take
from tools.hand import Hand

FAULTS = Path(__file__).with_name("layout.js").read_text("utf-8").partition("export ")[2]


@each_case
@pytest.mark.parametrize("width", [360, 760], scope="module")  # so that the page is resized twice
def test_text_is_whole_and_apart(gallery, case, width):
    gallery.page.set_viewport_size({"width": width, "height": 1100})
    hand = take(gallery, case)
    for state in [{}, *case.extremes]:
        hand.press("Reset")
        set_in_python(gallery, case, state)
        hand.look()
        assert hand.scene.evaluate(FAULTS) == [], state
    assert hand.scene.evaluate("(scene) => scene.scrollWidth <= scene.clientWidth")


@each_case
def test_on_a_laptop_the_text_is_whole_and_the_widget_is_all_in_view(gallery, case):
    gallery.page.set_viewport_size({"width": 1280, "height": 720})
    in_view = gallery.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    hand = take(gallery, case)
    for state in [{}, *case.extremes]:
        hand.press("Reset")
        set_in_python(gallery, case, state)
        hand.look()
        assert hand.scene.bounding_box()["height"] <= min(in_view, 600), state
        assert hand.scene.evaluate(FAULTS) == [], state
    assert hand.scene.evaluate("(scene) => scene.scrollWidth <= scene.clientWidth")


def test_the_check_sees_overlapping_text(gallery):
    hand = take(gallery, named("pulls"))
    hand.scene.evaluate("(scene) => (scene.style.letterSpacing = '1em')")
    faults = hand.scene.evaluate(FAULTS)
    hand.scene.evaluate("(scene) => (scene.style.letterSpacing = '')")
    assert any("overlaps" in fault for fault in faults)
    assert any("cut off" in fault for fault in faults)


def test_colours_follow_the_theme(gallery):
    scene = take(gallery, named("playground")).scene
    gallery.set_theme("dark")
    expect(scene).to_have_css("color", "rgb(236, 238, 242)")
    gallery.set_theme("light")
    expect(scene).to_have_css("color", "rgb(34, 38, 46)")


def test_a_widget_that_is_hidden_as_it_resizes_comes_back_whole(gallery):
    hand = take(gallery, named("pulls"))
    hand.scene.evaluate("""(scene) => new Promise((done) => {
      scene.style.width = "700px";
      const hide = () => done((scene.style.display = "none"));
      requestAnimationFrame(() => requestAnimationFrame(hide));
    })""")
    hand.look()
    hand.scene.evaluate("(scene) => (scene.style.display = '')")
    hand.look()
    width = hand.scene.locator(".logreg-plot").first.bounding_box()["width"]
    hand.scene.evaluate("(scene) => (scene.style.width = '')")
    assert 200 < width < 350


def test_a_widget_that_is_hidden_for_less_than_a_frame_comes_back_whole(open_notebook):
    """JupyterLab does this as it changes theme, too briefly for a ResizeObserver to notice."""
    notebook = open_notebook(["from logreg_lib.widgets import pulls\npulls()"])
    notebook.run_all()
    hand = Hand(notebook.page.locator(".logreg-scene"))
    hand.scene.evaluate("""(scene) => new Promise((done) => {
      requestAnimationFrame(() => {
        scene.style.width = "700px";
        requestAnimationFrame(() => (scene.style.display = "none"));
        const after = new ResizeObserver(() => {
          after.disconnect();
          requestAnimationFrame(() => done((scene.style.display = "")));
        });
        after.observe(scene);
      });
    })""")
    hand.look()
    assert 200 < hand.scene.locator(".logreg-plot").first.bounding_box()["width"] < 350


def test_contours_are_drawn_at_the_screens_density(open_notebook):
    notebook = open_notebook(["from logreg_lib.widgets import pulls\npulls()"], device_scale=2)
    notebook.run_all()
    lines = Hand(notebook.page.locator(".logreg-scene")).scene.locator("canvas").last
    assert lines.evaluate("(canvas) => canvas.width / canvas.clientWidth") == pytest.approx(
        2, abs=0.01
    )
