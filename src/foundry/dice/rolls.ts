// The base of our Roll classes. Foundry stores a Roll by its class name and keeps only its terms and `options`, so
// what a roll is for goes into `options`, and outcomes are getters.
import type { AnyRollInputs } from "../../rules";

export const facesOf = ({ dice }: Roll): number[] => dice.flatMap((die) => die.results.map(({ result }) => result));

export abstract class SenretsuRoll<Kind extends AnyRollInputs["kind"]> extends Roll {
  get inputs(): Extract<AnyRollInputs, { kind: Kind }> {
    return this.options as Extract<AnyRollInputs, { kind: Kind }>;
  }

  get faces(): number[] {
    return facesOf(this);
  }

  get face(): number {
    return this.faces[0] ?? 0;
  }

  /** Turns the dice of an evaluated roll. */
  showFaces(faces: readonly number[]): this {
    this.dice.flatMap((die) => die.results).forEach((result, i) => (result.result = faces[i] ?? result.result));
    this._total = this._evaluateTotal();
    return this;
  }
}
