// Marks that colour a whole panel. They are translucent, and so suit a light page or a dark one.
/** @import * as T from "./types.js" */
/** @import { Maker } from "./marks.js" */
/** @import { State } from "./state.js" */
import { canvasUnder, rgb, wipe } from "./canvas.js";
import { bands, contourSegments, refined, sampled } from "./grid.js";
import { numberContours } from "./levels.js";
import { clamp } from "./maths.js";
import { CLASS_NAMES } from "./shapes.js";

// How many terms of a loss one map may add up: in a frame of a drag, and once the hand is still.
const TERMS = { hurried: 10_000, unhurried: 1_500_000 };

/** Give each pixel of a small square canvas a tint and a strength. The browser stretches it.
 * @param {CanvasRenderingContext2D} pen @param {number} size
 * @param {(pixels: Uint8ClampedArray) => void} fill */
function paint(pen, size, fill) {
  if (pen.canvas.width !== size) Object.assign(pen.canvas, { width: size, height: size });
  const image = pen.createImageData(size, size);
  fill(image.data);
  pen.putImageData(image, 0, 0);
}

/** @param {T.Formula} formula @param {T.Axis[]} axes @param {number} size @param {State} state */
export function overAxes(formula, [x, y], size, state) {
  return sampled(size, (across, down) =>
    state.value(formula, x.low + across * (x.high - x.low), y.high - down * (y.high - y.low)),
  );
}

/** @type {Maker<T.Shading>} */
export function makeShading(mark, group, plot, state) {
  const pen = canvasUnder(group, plot);
  const tints = CLASS_NAMES.map((name) => rgb(state.scene.colours[name]));
  return (hurried) => {
    const size = hurried ? 56 : 200;
    const axes = [plot.panel.x, plot.panel.y];
    const shares = mark.probabilities.map((p) => overAxes(p, axes, size, state).values);
    paint(pen, size, (pixels) => {
      for (let i = 0; i < size * size; i++) {
        let [leader, second] = [0, 0];
        for (let k = 1; k < shares.length; k++) {
          second = Math.max(second, Math.min(shares[k][i], shares[leader][i]));
          if (shares[k][i] > shares[leader][i]) leader = k;
        }
        for (let c = 0; c < 3; c++) pixels[4 * i + c] = tints[leader][c];
        pixels[4 * i + 3] = 84 * (shares[leader][i] - second);
      }
    });
  };
}

/** @type {Maker<T.Contours>} */
export function makeContours(mark, group, plot, state) {
  const [shade, lines] = [canvasUnder(group, plot), canvasUnder(group, plot)];
  const { levels } = mark;
  const tint = rgb(state.scene.colours.purple);
  return (hurried) => {
    const rows = Math.max(1, mark.height.data ? state.columns[0].length : 1);
    const finest = hurried ? 44 : 160;
    const affordable = Math.floor(Math.sqrt(TERMS[hurried ? "hurried" : "unhurried"] / rows));
    const axes = [plot.panel.x, plot.panel.y];
    const grid = refined(overAxes(mark.height, axes, clamp(affordable, 7, finest), state), finest);
    const reached = bands(grid, levels);

    paint(shade, grid.size, (pixels) => {
      grid.values.forEach((value, i) => {
        const k = clamp(reached[i], 1, levels.length - 1);
        const rank = k + (value - levels[k - 1]) / (levels[k] - levels[k - 1]);
        for (let c = 0; c < 3; c++) pixels[4 * i + c] = tint[c];
        pixels[4 * i + 3] = 125 * clamp(rank / (levels.length + 1), 0, 1);
      });
    });

    const ends = contourSegments(grid, levels, reached);
    const [across, down] = [plot.width / (grid.size - 1), plot.height / (grid.size - 1)];
    wipe(lines, plot);
    lines.beginPath();
    for (let i = 0; i < ends.length; i += 4) {
      lines.moveTo(ends[i] * across, ends[i + 1] * down);
      lines.lineTo(ends[i + 2] * across, ends[i + 3] * down);
    }
    // One device pixel wide, which browsers draw several times faster than any wider line.
    lines.lineWidth = 1 / lines.getTransform().a;
    lines.strokeStyle = "#8f74cf";
    lines.stroke();
    numberContours(group, plot, grid, levels, reached);
  };
}
