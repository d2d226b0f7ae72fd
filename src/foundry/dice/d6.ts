// The Roll classes of the d6 game. Their names are stored in chat messages, and never change.
import { sumOf } from "../../rules/common/parts";
import { bonusOf, skillMark, succeeds } from "../../rules/d6/dice";
import { SenretsuRoll } from "./rolls";

export class D6SkillRoll extends SenretsuRoll<"skill"> {
  get sides(): number {
    return this.dice[0]?.faces ?? 0;
  }

  get success(): boolean {
    return succeeds(this.face, this.sides, this.inputs.target);
  }

  get mark(): "critical" | "fumble" | null {
    return skillMark(this.face, this.sides);
  }
}

/** Base dice, then DB dice, which count their hits and not their pips. */
export class D6DamageRoll extends SenretsuRoll<"damage"> {
  get base(): number {
    return sumOf(this.dice[0]?.results.map(({ result }) => result) ?? []);
  }

  get bonus(): number {
    return sumOf(this.dice[1]?.results.map(({ result }) => bonusOf(result, this.inputs.critical)) ?? []);
  }

  protected override _evaluateTotal(): number {
    return this.base + this.bonus;
  }
}

/** Ties, healing, stun and the like. The damage of a GM's own condition is one in both games. */
export class D6AmountRoll extends SenretsuRoll<"plain"> {}
