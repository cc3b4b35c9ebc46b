// The numbers on a map's contours.
/** @import { Grid } from "./grid.js" */
/** @import { Plot } from "./plot.js" */
import { sayAll } from "./dom.js";

/** Number the contours where they cross a walk from the lowest place to a far corner. Not the
 * furthest: descents tend to start there.
 * @param {SVGGElement} group @param {Plot} plot @param {Grid} grid @param {number[]} levels
 * @param {Uint8Array} reached */
export function numberContours(group, plot, { size, values }, levels, reached) {
  /** @type {Parameters<typeof sayAll>[1]} */
  const texts = [];
  const lowest = values.reduce((best, value, i) => (value < values[best] ? i : best), 0);
  const from = [lowest % size, Math.floor(lowest / size)];
  const offCentre = from.map((cell) => Math.abs(cell - size / 2));
  const far = Number(offCentre[1] > offCentre[0]);
  const to = from.map((cell, k) => (cell < size / 2 === (k === far) ? size - 1 : 0));
  let [band, lastX, lastY] = [reached[lowest], -99, -99];
  for (let k = 0; k <= 2 * size; k++) {
    const [column, row] = from.map((cell, i) => cell + ((to[i] - cell) * k) / (2 * size));
    const now = reached[Math.round(row) * size + Math.round(column)];
    const [x, y] = [(column / (size - 1)) * plot.width, (row / (size - 1)) * plot.height];
    const clear = Math.abs(x - lastX) > 2.8 * plot.em || Math.abs(y - lastY) > 1.7 * plot.em;
    const inside =
      Math.min(x, plot.width - x) > 1.5 * plot.em && Math.min(y, plot.height - y) > plot.em;
    if (now === band + 1 && clear && inside) {
      texts.push([`${levels[band]}`.replace("-", "−"), { class: "logreg-level", x, y }]);
      [lastX, lastY] = [x, y];
    }
    band = now;
  }
  sayAll(group, texts);
}

/** Hide each number that a line runs through. It forces a layout, so a drag does not ask.
 * @param {Plot} plot */
export function hideCrossedNumbers({ element }) {
  const lines = [...element.querySelectorAll(":not([hidden]) > .logreg-stroke")].map(
    (line) => /** @type {SVGPathElement} */ (line),
  );
  for (const found of element.querySelectorAll(".logreg-level")) {
    const number = /** @type {SVGTextElement} */ (found);
    const { x, y, width, height } = number.getBBox();
    // Whatever crosses a box crosses one of its diagonals.
    const places = Array.from({ length: width }, (_, k) => k / width).flatMap((share) =>
      [share, 1 - share].map((down) => new DOMPoint(x + share * width, y + down * height)),
    );
    const crossed = lines.some((line) => places.some((place) => line.isPointInStroke(place)));
    number.style.visibility = crossed ? "hidden" : "";
  }
}
