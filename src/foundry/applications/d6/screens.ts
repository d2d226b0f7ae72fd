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
  rewardTypes: ["d6Remedy", "d6Belonging", "d6Attack", "d6Talent"],
  // Punches, kicks and abilities are attacks too.
  isPortable: ({ type, system }) =>
    type === "d6Attack" ? "skill" in system && system.skill === "weapon" : type !== "d6Talent",
  notesWithDice: ["tie", "crowdTie"],
};
