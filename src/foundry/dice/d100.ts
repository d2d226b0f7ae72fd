// The Roll classes of the d100 game. Their names are stored in chat messages, and never change.
import type { Pip } from "../../rules/common/lines";
import { attackerWins, autoMark, chainLink, digitOf, passesCheck, type Score } from "../../rules/d100/dice";
import { SenretsuRoll } from "./rolls";

abstract class D100ScoreRoll<K extends "check" | "opposed"> extends SenretsuRoll<K> {
  /** With the base even where a monster's formula leaves it out. */
  get score(): Score {
    return { face: this.face, total: this.face + (this.inputs as { base: number }).base };
  }

  get automatic(): "autoFailure" | "autoSuccess" | null {
    return autoMark(this.face);
  }
}

export class D100CheckRoll extends D100ScoreRoll<"check"> {
  get success(): boolean {
    return passesCheck(this.score, this.inputs.goal);
  }
}

export class D100OpposedRoll extends D100ScoreRoll<"opposed"> {
  /** For the defender's roll; null for the attacker's, which is made first. */
  get attackerWins(): boolean | null {
    const { against } = this.inputs;
    return against && attackerWins(against, this.score);
  }
}

/** One link of a damage chain. Its total is what it adds, after the cap. */
export class D100DamageRoll extends SenretsuRoll<"chain"> {
  get link(): Pip {
    const { first, critical, cap } = this.inputs;
    return chainLink(this.face, first, critical, cap);
  }

  protected override _evaluateTotal(): number {
    return this.link.adds;
  }
}

/** Armour and survival. Its total is the last digit. */
export class D100DigitRoll extends SenretsuRoll<"digit"> {
  protected override _evaluateTotal(): number {
    return digitOf(this.face);
  }
}
