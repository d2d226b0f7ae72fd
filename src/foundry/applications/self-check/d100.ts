// The self-check's attack in the d100 game.
import type { D100Input } from "../../../rules/d100/actions";
import { D100DamageRoll, D100OpposedRoll } from "../../dice/d100";
import type { GameScript } from "./game-script";

export const D100_SCRIPT: GameScript = {
  quickAttacker: { stats: { agility: 20 } },
  weaponType: "d100Weapon",
  status: "prone",
  opening: [{ type: "configure", declarations: false }, { type: "start" }],
  attack: (aim): D100Input => ({ type: "act", activity: "attack", ...aim }),
  sureHit: { hit: [99], evasion: [2] },
  hits: (roll) => (roll instanceof D100OpposedRoll ? roll.attackerWins : null),
  isDamage: (roll) => roll instanceof D100DamageRoll,
};
