// The self-check's attack in the d6 game.
import type { D6Input } from "../../../rules/d6/actions";
import { D6DamageRoll, D6SkillRoll } from "../../dice/d6";
import type { GameScript } from "./game-script";

export const D6_SCRIPT: GameScript = {
  quickAttacker: { parameters: { speed: 5 } },
  weaponType: "d6Attack",
  status: "poisoned",
  opening: [{ type: "start" }],
  attack: (aim): D6Input => ({ type: "attack", ...aim }),
  sureHit: { hit: [1] },
  hits: (roll) => (roll instanceof D6SkillRoll ? roll.success : null),
  isDamage: (roll) => roll instanceof D6DamageRoll,
};
