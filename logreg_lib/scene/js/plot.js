// A panel's drawing area: its size, its scales and its axes.
/** @import { Panel, XY } from "./types.js" */
import { html, svg } from "./dom.js";
import { clamp } from "./maths.js";

/** In digits' widths. @param {string} name */
function tickLength(name) {
  return name.length - 0.5 * Number(name.includes(".")) + 0.4 * Number(name.includes("−"));
}

export class Plot {
  /** @param {HTMLElement} holder @param {Panel} panel */
  constructor(holder, panel) {
    this.holder = holder;
    this.panel = panel;
    const limits = [panel.x.low, panel.x.high, panel.y.low, panel.y.high].join(" ");
    this.element = html(holder, "div", { class: "logreg-plot", "data-limits": limits });
    this.axes = svg(this.element, "svg", { class: "logreg-axes", "aria-hidden": "true" });
    this.handles = html(this.element, "div", { class: "logreg-handles" });
    this.width = this.height = this.em = this.density = 0;
  }

  /** A drawing that covers the plot, over those made before it. @param {string} kind */
  addLayer(kind) {
    const layer = svg(this.element, "svg", { class: kind, "aria-hidden": "true" });
    svg(layer, "rect", { class: "logreg-backing", width: "100%", height: "100%" });
    return layer;
  }

  /** Take up the holder's width. Margins are in ems, so that large type still fits. */
  fit() {
    const { x, y, aspect, shape } = this.panel;
    const style = getComputedStyle(this.holder);
    const em = (this.em = parseFloat(style.fontSize));
    const tickWidth = Math.max(3.4, ...y.names.map(tickLength)) * 0.56 * em;
    const [left, right] = [y.label ? tickWidth + 2 * em : 0.9 * em, 0.9 * em];
    const room = Math.max(this.holder.clientWidth - left - right, 40);
    const below = (x.label ? 3 : 0.6) * em;
    // A plot with no axis beneath it may have that room too.
    const tallest = (parseFloat(style.getPropertyValue("--tallest")) + 3) * em - below;
    this.height = Math.round(clamp(room * aspect, shape === "equal" ? 0 : 8 * em, tallest));
    this.width = Math.round(shape === "equal" ? this.height / aspect : room);
    const spare = (room - this.width) / 2;
    Object.assign(this.element.style, {
      width: `${this.width}px`,
      height: `${this.height}px`,
      margin: `${0.6 * em}px 0 ${below}px ${Math.round(left + spare)}px`,
    });
    this.drawAxes(tickWidth);
    this.measure();
  }

  /** Device pixels for each of ours. It forces a layout, so a drag does not ask. */
  measure() {
    this.density =
      (devicePixelRatio * this.element.getBoundingClientRect().width) / this.width || 1;
  }

  /** @param {number} tickWidth */
  drawAxes(tickWidth) {
    const { axes, width, height, em } = this;
    const { x, y } = this.panel;
    axes.replaceChildren();
    /** Smaller type, if the label would not fit. @param {string} label @param {number} side */
    const style = (label, side) =>
      `font-size: ${Math.min(0.93 * em, (side + 1.6 * em) / (0.55 * label.length))}px`;
    if (x.label) {
      svg(axes, "path", { class: "logreg-spine", d: `M0,${height}H${width}` });
      x.ticks.forEach((tick, k) => {
        const [across] = this.pixels(tick, 0);
        svg(axes, "path", { class: "logreg-grid", d: `M${across},0V${height}` });
        svg(axes, "path", { class: "logreg-spine", d: `M${across},${height}v4` });
        svg(axes, "text", { class: "logreg-tick", x: across, y: height + em }, x.names[k]);
      });
      svg(
        axes,
        "text",
        { x: width / 2, y: height + 2.25 * em, style: style(x.label, width) },
        x.label,
      );
    }
    if (y.label) {
      svg(axes, "path", { class: "logreg-spine", d: `M0,0V${height}` });
      y.ticks.forEach((tick, k) => {
        const [, up] = this.pixels(0, tick);
        svg(axes, "path", { class: "logreg-grid", d: `M0,${up}H${width}` });
        svg(axes, "path", { class: "logreg-spine", d: `M0,${up}h-4` });
        svg(axes, "text", { class: "logreg-tick logreg-right", x: -7, y: up }, y.names[k]);
      });
      const transform = `translate(${-tickWidth - 1.3 * em},${height / 2}) rotate(-90)`;
      svg(axes, "text", { transform, style: style(y.label, height) }, y.label);
    }
  }

  /** @param {number} u @param {number} v @returns {XY} */
  pixels(u, v) {
    const { x, y } = this.panel;
    return [
      ((u - x.low) / (x.high - x.low)) * this.width,
      ((y.high - v) / (y.high - y.low)) * this.height,
    ];
  }

  /** @param {XY} place @returns {XY} */
  units([across, down]) {
    const { x, y } = this.panel;
    return [
      x.low + (across / this.width) * (x.high - x.low),
      y.high - (down / this.height) * (y.high - y.low),
    ];
  }

  /** The nearest place inside. @param {XY} place @returns {XY} */
  within([across, down]) {
    return [clamp(across, 0, this.width), clamp(down, 0, this.height)];
  }

  /** @param {XY} place */
  holds([across, down]) {
    return across > -1 && across < this.width + 1 && down > -1 && down < this.height + 1;
  }

  /** Where a pointer is, even on a slide that has been scaled.
   * @param {PointerEvent} event @returns {XY} */
  pointer(event) {
    const box = this.element.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * this.width) / box.width,
      ((event.clientY - box.top) * this.height) / box.height,
    ];
  }
}
