// The damage and healing that the GM deals out directly.
import { type Notation, parseAmount, type Purpose, rollWritten } from "./amounts";
import { title } from "./effects";
import { elementsIn } from "./elements";
import { type Fight, getFighters, present } from "./fight";
import { noTarget } from "./handlers";
import type { Rule } from "./questions";
import type { Handler, Reason } from "./rule-set";
import type { CommonActionOf } from "./schemas";
import type { TriggerRules } from "./triggers/game";

type Direct = CommonActionOf<"damage" | "heal">;

const purposeOf = ({ type }: Direct): Purpose => (type === "damage" ? "damage" : "healing");

export function directImpossible(notation: Notation, fight: Fight, action: Direct): Reason | null {
  const text = String(action.amount);
  const isAmount = parseAmount(text, notation, purposeOf(action)) !== null;
  return noTarget(fight, action) ?? (isAmount ? null : { key: "notAnAmount", rule: "C1", data: { text } });
}

/** C1: each target gets a roll of its own. */
export function rollDirect(notation: Notation, fight: Fight, action: Direct, who: string): Rule<number> {
  const purpose = purposeOf(action);
  return rollWritten(fight, purpose, who, present(parseAmount(String(action.amount), notation, purpose)));
}

/** C7: a bare number is taken as it stands, and meets no resistance. */
export function elementsOfDirect({ element, asAttack }: CommonActionOf<"damage">): string[] | undefined {
  return element || asAttack ? elementsIn(element) : undefined;
}

/** Healing, by the game's own rule for it. */
export function healHandler<T extends Fight>(game: TriggerRules): Handler<T, CommonActionOf<"heal">> {
  return {
    gmOnly: true,
    betweenFights: true,
    impossible: (fight, action) => directImpossible(game.notation, fight, action),
    *perform(fight, action) {
      title(fight, "heal", { whom: action.targets, name: action.text });
      for (const target of getFighters(fight, action.targets)) {
        game.heal(fight, target, yield* rollDirect(game.notation, fight, action, target.id));
      }
    },
  };
}
