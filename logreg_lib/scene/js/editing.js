// Moving, adding, relabelling and removing the points of a scene's data.
/** @import * as T from "./types.js" */
/** @import { Plot } from "./plot.js" */
/** @import { State } from "./state.js" */
import { button, html, say, setAll } from "./dom.js";
import { Knob } from "./handles.js";

/** @type {Record<string, number>} */
const CHOOSING_KEYS = { PageDown: 1, "]": 1, PageUp: -1, "[": -1 };

export class Editor {
  /** @param {T.Points} mark @param {Plot} plot @param {State} state @param {HTMLElement} below */
  constructor(mark, plot, state, below) {
    this.mark = mark;
    this.plot = plot;
    this.state = state;
    this.chosen = Infinity; // the last row, until the reader picks another
    this.tool = "Move";
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    this.adding = mark.classes.map((name) => `Add ${name}`);
    const moves = mark.columns.slice(0, 2).map((column) => column >= 0);
    this.knob = new Knob(
      plot,
      state,
      "data point",
      moves,
      () => this.position(),
      () => (place) => this.move(place),
    );
    this.knob.element.classList.add("logreg-chosen");
    this.knob.element.addEventListener("keydown", (event) => this.press(event));
    const keys = `Arrows move this point, [ and ] choose another${mark.edit === "all" ? ", Enter uses the tool" : ""}.`;
    setAll(this.knob.element, { "aria-description": keys });
    this.hint = html(below, "p", { class: "logreg-hint" }, keys);
    html(below, "p", { class: "logreg-touch-hint" }, "To move a point, tap it and drag its ring.");
    this.full = html(below, "p", { class: "logreg-notice", role: "status" });
    if (mark.edit === "all") this.addTools(below);
    state.resets.push(() => {
      this.chosen = Infinity;
      this.pick("Move");
      this.show();
    });
  }

  /** @param {HTMLElement} below */
  addTools(below) {
    const bar = html(below, "div", {
      class: "logreg-tools",
      role: "group",
      "aria-label": "What a click on the data does",
    });
    below.prepend(bar);
    for (const tool of ["Move", ...this.adding, "Relabel", "Remove"]) {
      this.buttons.push(button(bar, tool, () => this.pick(tool)));
    }
    this.pick(this.tool);
  }

  /** @param {string} tool */
  pick(tool) {
    this.tool = tool;
    for (const each of this.buttons)
      setAll(each, { "aria-pressed": `${each.textContent === tool}` });
    this.plot.element.classList.toggle("logreg-aiming", tool !== "Move");
  }

  points() {
    return this.state.rows(this.mark.x, this.mark.y, this.mark.label);
  }

  /** @returns {T.XY} */
  position() {
    const points = this.points();
    this.chosen = Math.max(Math.min(this.chosen, points.length - 1), 0);
    const [x, y] = points[this.chosen] ?? [NaN, NaN];
    return [x, y];
  }

  /** @param {T.XY} place */
  move(place) {
    const position = this.plot.units(this.plot.within(place));
    this.state.edit((columns) => {
      if (this.chosen >= columns[0].length) return;
      position.forEach((value, k) => {
        if (this.mark.columns[k] >= 0) columns[this.mark.columns[k]][this.chosen] = value;
      });
    });
  }

  /** The row nearest to a place, or −1 if none is within reach.
   * @param {T.XY} place @param {number} reach */
  nearest([across, down], reach) {
    let found = -1;
    this.points().forEach(([u, v], row) => {
      const [x, y] = this.plot.pixels(u, v);
      const distance = Math.hypot(x - across, y - down);
      if (distance <= reach) [found, reach] = [row, distance];
    });
    return found;
  }

  /** Use the tool at a place. Returns the drag that follows, if the tool had anything to act on.
   * @param {T.XY} place @param {number} row the point there, or −1 @returns {T.Drag | null} */
  use(place, row) {
    const { state, tool } = this;
    const [labels, added] = [this.mark.columns[2], this.adding.indexOf(tool)];
    if (added >= 0) {
      if (state.columns[0].length >= state.scene.mostRows) {
        say(this.full, `A widget holds up to ${state.scene.mostRows} points.`);
        return null;
      }
      this.chosen = state.columns[0].length;
      state.edit((columns) => columns.forEach((column) => column.push(added)));
      this.move(place);
      return (now) => this.move(now);
    }
    if (row < 0) return null;
    this.chosen = row;
    this.show();
    if (tool === "Move") return this.knob.follow(place);
    state.edit((columns) => {
      if (tool === "Remove") columns.forEach((column) => column.splice(row, 1));
      else columns[labels][row] = (columns[labels][row] + 1) % this.adding.length;
    });
    return () => {};
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.state.read();
    const rows = this.state.columns[0].length;
    if (event.key in CHOOSING_KEYS && rows) {
      this.chosen = (this.chosen + CHOOSING_KEYS[event.key] + rows) % rows;
      this.show();
    } else if (event.key === "Enter" && !event.shiftKey && !event.ctrlKey) {
      const [x, y] = this.knob.place();
      this.use([x + 8, y], rows ? this.chosen : -1);
    } else return;
    event.preventDefault();
  }

  show() {
    this.knob.show();
    const rows = this.state.columns[0].length;
    const name = this.mark.classes[this.points()[this.chosen]?.[2]] ?? "";
    const label = rows ? `data point ${this.chosen + 1} of ${rows} ${name}` : "no data points";
    setAll(this.knob.element, { "aria-label": label.trim() });
    if (rows < this.state.scene.mostRows) say(this.full, "");
  }
}
