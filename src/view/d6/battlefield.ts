// The d6 game on the battlefield. It has no plans, engagements, metres or terrain.
import type { D6Action } from "../../rules/d6/actions";
import { caughtByAttack } from "../../rules/d6/attack";
import type { D6Fight } from "../../rules/d6/state";
import type { GameFacts } from "../battlefield/game-facts";

export const d6Facts: GameFacts<D6Fight, D6Action> = {
  links: () => [],
  caught: (fight, action) => (action.type === "attack" ? caughtByAttack(fight, action) : null),
  metres: () => null,
  scene: () => ({ ground: null, darkness: null }),
};
