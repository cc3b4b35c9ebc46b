// A surface in three dimensions, painted from back to front.
/** @import * as T from "./types.js" */
/** @import { Maker } from "./marks.js" */
import { canvasUnder, rgb, wipe } from "./canvas.js";
import { sayAll, setAll, svg } from "./dom.js";
import { overAxes } from "./fields.js";
import { clamp } from "./maths.js";
import { at } from "./shapes.js";

const MESHES = { hurried: 13, unhurried: 25 };
const BOX_HEIGHT = 0.75;

/** Takes a point of the box (x and y from −½ to ½, z from 0 to 1) to right, up and away.
 * @param {number} turn @param {number} tilt both in degrees */
export function projection(turn, tilt) {
  const [sinTurn, cosTurn] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  const [sinTilt, cosTilt] = [Math.sin((tilt * Math.PI) / 180), Math.cos((tilt * Math.PI) / 180)];
  /** @param {number} x @param {number} y @param {number} z */
  return (x, y, z) => {
    const away = y * cosTurn - x * sinTurn;
    return [x * cosTurn + y * sinTurn, (z - 0.5) * BOX_HEIGHT * cosTilt + away * sinTilt, away];
  };
}

/** @param {T.Axis} axis @param {number} value */
function shareOf(axis, value) {
  return (value - axis.low) / (axis.high - axis.low);
}

/** The floor, and numbered edges: the two nearest on the floor, and the leftmost upright.
 * @param {SVGGElement} group @param {T.Axis[]} axes @param {number} em
 * @param {(x: number, y: number, z: number) => number[]} place */
function drawBox(group, axes, em, place) {
  let outline = "";
  /** @type {Parameters<typeof sayAll>[1]} */
  const texts = [];
  const corners = [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.5, 0.5],
    [-0.5, 0.5],
  ];
  const [nearX, nearY] = corners.reduce((a, b) =>
    place(a[0], a[1], 0)[2] <= place(b[0], b[1], 0)[2] ? a : b,
  );
  const [leftX, leftY] = corners.reduce((a, b) =>
    place(a[0], a[1], 0)[0] <= place(b[0], b[1], 0)[0] ? a : b,
  );
  /** @type {((share: number) => number[])[]} */
  const edges = [
    (share) => place(share - 0.5, nearY, 0),
    (share) => place(nearX, share - 0.5, 0),
    (share) => place(leftX, leftY, share),
  ];
  /** @type {number[][]} */
  const taken = [];
  /** Write unless it would touch what is already written. @param {number[]} xy
   * @param {string} words @param {string} kind */
  const write = ([x, y], words, kind) => {
    const half = 0.27 * em * words.length + 2;
    if (
      taken.some(([u, v, other]) => Math.abs(u - x) < half + other && Math.abs(v - y) < 1.15 * em)
    )
      return;
    taken.push([x, y, half]);
    texts.push([words, { class: `logreg-words ${kind}`, x, y }]);
  };
  edges.forEach((edge, k) => {
    const [from, to, axis] = [edge(0), edge(1), axes[k]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const normal = [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
    const outward = k === 2 ? [-1, 0] : normal.map((part) => (normal[1] < 0 ? -part : part));
    /** @param {number} share @param {number} ems */
    const beside = (share, ems) => outward.map((part, i) => edge(share)[i] + part * ems * em);
    outline += `M${at(from[0], from[1])}L${at(to[0], to[1])}`;
    write(k === 2 ? [to[0], to[1] - 1.3 * em] : beside(0.5, 2.4), axis.label, "");
    axis.ticks.forEach((tick, i) =>
      write(beside(shareOf(axis, tick), 1), axis.names[i], "logreg-tick"),
    );
  });
  setAll(group.children[0], { d: outline });
  sayAll(group.children[1], texts);
}

/** @type {Maker<T.Surface>} */
export function makeSurface(mark, group, plot, state) {
  const pen = canvasUnder(group, plot);
  const [box, ball] = [svg(group, "g"), svg(group, "g")];
  svg(box, "path", { class: "logreg-spine" });
  svg(box, "g");
  const plumb = svg(ball, "path", { class: "logreg-plumb" });
  const dot = svg(ball, "circle", { class: "logreg-ball", r: 6 });
  const [xAxis, yAxis, zAxis] = mark.axes;
  const tint = rgb(state.scene.colours.purple);
  const viewChanged = state.watch([mark.height, mark.turn, mark.tilt]);
  let [drawnWidth, mesh] = [0, 0];

  /** @param {(x: number, y: number, z: number) => number[]} place */
  const drawMesh = (place) => {
    const heights = overAxes(mark.height, mark.axes, mesh, state).values;
    const shares = heights.map((height) => clamp(shareOf(zAxis, height), 0, 1));
    const nodes = Array.from(shares, (z, i) =>
      place((i % mesh) / (mesh - 1) - 0.5, 0.5 - Math.floor(i / mesh) / (mesh - 1), z),
    );
    const tiles = nodes.map((_, i) => i).filter((i) => (i + 1) % mesh && i + mesh < nodes.length);
    tiles.sort((a, b) => nodes[b][2] - nodes[a][2]);
    wipe(pen, plot);
    pen.fillStyle = "#8882";
    pen.beginPath();
    for (const [x, y] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ]) {
      const [across, down] = place(x / 2, y / 2, 0);
      pen.lineTo(across, down);
    }
    pen.fill();
    pen.lineWidth = 1 / pen.getTransform().a;
    pen.strokeStyle = "#4b318877";
    for (const i of tiles) {
      const strength = 0.08 + 0.92 * Math.sqrt(shares[i]);
      pen.fillStyle = `rgb(${tint.map((part) => Math.round(255 + strength * (part - 255)))})`;
      pen.beginPath();
      for (const k of [i, i + 1, i + mesh + 1, i + mesh]) pen.lineTo(nodes[k][0], nodes[k][1]);
      pen.closePath();
      pen.fill();
      pen.stroke();
    }
  };

  return (hurried) => {
    const project = projection(state.value(mark.turn), state.value(mark.tilt));
    // In a low plot the box is drawn wider than it is tall, rather than small.
    const [widest, tallest] = [
      (plot.width - 4.4 * plot.em) / 1.42,
      (plot.height - 3 * plot.em) / 1.4,
    ];
    const [wide, tall] = [Math.min(widest, 1.6 * tallest), Math.min(widest, tallest)];
    /** @param {number} x @param {number} y @param {number} z */
    const place = (x, y, z) => {
      const [right, up, away] = project(x, y, z);
      return [plot.width / 2 + right * wide, plot.height / 2 - 0.6 * plot.em - up * tall, away];
    };
    if (viewChanged() || drawnWidth !== plot.width || (!hurried && mesh < MESHES.unhurried)) {
      mesh = hurried ? MESHES.hurried : MESHES.unhurried;
      drawnWidth = plot.width;
      drawMesh(place);
      drawBox(box, mark.axes, plot.em, place);
    }
    const [u, v] = [state.value(mark.x), state.value(mark.y)];
    const shares = [
      shareOf(xAxis, u),
      shareOf(yAxis, v),
      shareOf(zAxis, state.value(mark.height, u, v)),
    ];
    ball.style.display = shares.every((share) => share > -0.001 && share < 1.001) ? "" : "none";
    if (ball.style.display) return;
    const [foot, top] = [0, shares[2]].map((z) => place(shares[0] - 0.5, shares[1] - 0.5, z));
    setAll(plumb, { d: `M${at(foot[0], foot[1])}V${top[1]}` });
    setAll(dot, { cx: top[0], cy: top[1] });
  };
}
