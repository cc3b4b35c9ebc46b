// One view's numbers: read from the widget's model, and written back to it.
/** @import { Assignments, Columns, Formula, Model, Program, RowFormula, Scene, Slots } from "./types.js" */
import { descend, placeAt, unsettled } from "./descent.js";
import { clamp, compile, formulasIn } from "./maths.js";

export class State {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    /** @type {Program} */
    this.program = model.get("_program");
    const formulas = this.program.formulas.map(compile);
    /** @type {Scene} */
    this.scene = JSON.parse(JSON.stringify(this.program.scene), (_, part) =>
      typeof part?.formula === "number" ? formulas[part.formula] : part,
    );
    this.slotsRead = new Set(formulas.flatMap((formula) => formula.reads));
    this.slots = new Float64Array(this.program.slots);
    /** @type {Columns} */
    this.columns = [];
    /** @type {unknown} */
    this.data = null;
    /** @type {number[][][]} */
    this.paths = [];
    /** The slots at each step since a Descend button took over. @type {Slots[]} */
    this.trail = [];
    /** What else Reset puts back. @type {(() => void)[]} */
    this.resets = [];
    // A descent writes its own slots, and scrubbing does not change its path.
    this.descentChanged = this.scene.descents.map((descent) =>
      this.watch({ ...descent, at: null }, descent.slots),
    );
  }

  /** Catch up with the model. */
  read() {
    this.program.parameters.forEach((name, k) => (this.slots[k] = this.model.get(name)));
    const data = this.model.get("data");
    if (data !== this.data) {
      this.data = data;
      this.columns = this.program.columns.map((name) => Float64Array.from(data[name]));
      this.trail = [];
    }
    const end = this.trail.at(-1);
    if (end && this.program.parameters.some((_, k) => end[k] !== this.slots[k])) this.trail = [];
    this.scene.descents.forEach((descent, k) => {
      const stepSlot = Math.max(...descent.slots) + 1;
      if (this.descentChanged[k]()) {
        this.paths[k] = descend(descent, this.slots, this.columns);
        if (this.slotsRead.has(stepSlot + 1)) {
          this.slots[stepSlot + 1] = +unsettled(descent, this.paths[k], this.slots, this.columns);
        }
      }
      const step = clamp(Math.floor(this.value(descent.at)), 0, this.paths[k].length - 1);
      placeAt(descent, this.slots, this.paths[k][step])[stepSlot] = step;
    });
  }

  /** A function that says whether any input of the formulas in `part` has changed since it was
   * last asked. @param {unknown} part @param {number[]} ignored */
  watch(part, ignored = []) {
    const formulas = formulasIn(part);
    const reads = [...new Set(formulas.flatMap((f) => f.reads))].filter(
      (k) => !ignored.includes(k),
    );
    const readsData = formulas.some((formula) => formula.data);
    /** @type {unknown[] | null} */
    let seen = null;
    return () => {
      const before = seen;
      seen = [readsData && this.columns, ...reads.map((k) => this.slots[k])];
      return !before || seen.some((input, k) => !Object.is(input, before[k]));
    };
  }

  /** @param {Formula} formula */
  value(formula, u = 0, v = 0) {
    return formula(this.slots, this.columns, u, v);
  }

  /** The formulas' values, as one array for each row. @param {RowFormula[]} formulas */
  rows(...formulas) {
    const values = formulas.map((formula) => formula(this.slots, this.columns));
    const length = values.find((value) => typeof value !== "number")?.length ?? 1;
    return Array.from({ length }, (_, row) =>
      values.map((value) => (typeof value === "number" ? value : value[row])),
    );
  }

  /** Set parameters, unless one of the values is not finite. @param {number[][]} pairs */
  set(pairs) {
    if (!pairs.every(([, value]) => Number.isFinite(value))) return;
    for (const [slot, value] of pairs) this.model.set(this.program.parameters[slot], value);
  }

  /** @param {Assignments} sets @param {Slots} slots */
  assign(sets, slots = this.slots, u = 0, v = 0) {
    this.set(sets.map(([slot, formula]) => [slot, formula(slots, this.columns, u, v)]));
  }

  /** Change a copy of the data, and hand it to the model.
   * @param {(columns: number[][]) => void} change */
  edit(change) {
    const names = this.program.columns;
    const columns = names.map((name) => [...this.model.get("data")[name]]);
    change(columns);
    this.model.set("data", Object.fromEntries(names.map((name, k) => [name, columns[k]])));
  }

  reset() {
    this.set(this.scene.start.map((value, slot) => [slot, value]));
    this.model.set("data", this.program.data);
    this.read();
    for (const reset of this.resets) reset();
  }
}
