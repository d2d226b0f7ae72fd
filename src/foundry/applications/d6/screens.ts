// What the screens need to know of the d6 game.
import type { GameScreens } from "../shared/game-screens";
import { askSkillDie, isSkillDieSettled, settleSkillDie } from "./skill-die";

export const d6Screens: GameScreens = {
  async prepareWorld() {
    await askSkillDie();
    return isSkillDieSettled();
  },
  acceptSettings: settleSkillDie,
  starterActions: [],
  starterBackdrop: "cave",
  rewardTypes: ["d6Remedy", "d6Belonging", "d6Attack"],

  notesWithDice: ["tie"],
};
