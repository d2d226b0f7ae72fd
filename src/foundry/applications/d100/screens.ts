// What the screens need to know of the d100 game.
import type { GameScreens } from "../shared/game-screens";

export const d100Screens: GameScreens = {
  // Its rules leave nothing to ask.
  prepareWorld: async () => true,
  acceptSettings: async () => {},
  // A first attack then takes two clicks. The tracker has a button that turns declarations on.
  starterActions: [{ type: "configure", declarations: false }],
  starterBackdrop: "field",
  rewardTypes: ["d100Consumable", "d100Belonging", "d100Armour", "d100Weapon", "d100Spell", "d100Talent"],
  isPortable: ({ type }) => type !== "d100Spell" && type !== "d100Talent",
  notesWithDice: [],
};
