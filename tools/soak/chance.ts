import { present } from "../../src/rules/common/fight";
import { seededRandom } from "../../src/rules/common/random";

export class Chance {
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  of(probability: number): boolean {
    return this.random() < probability;
  }

  /** Undefined if the list is empty. */
  among<T>(list: readonly T[]): T | undefined {
    return list[Math.floor(this.random() * list.length)];
  }

  pick<T>(list: readonly T[]): T {
    return present(this.among(list));
  }
}
