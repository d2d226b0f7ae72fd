import type { Page } from "@playwright/test";
import { d100s, d6s, withFight } from "./play";

/** The first attack of each starter fight, for tests that hold for both games. */
export const GAMES = [
  {
    game: "d100",
    hero: "Aoi",
    weapon: "Longsword",
    next: "Hayate",
    foe: "Orc",
    other: "Wolf",
    before: 30,
    after: 21,
    dice: d100s(60, 10, 45, 42),
    tag: "@v13",
  },
  {
    game: "d6",
    hero: "Ren",
    weapon: "Ordinary weapon",
    next: null,
    foe: "Golem",
    other: "Goblin",
    before: 20,
    after: 14,
    dice: d6s(2, 5, 6),
    tag: "",
  },
] as const;

/** Has the d6 monsters take every hit, so that an attack runs straight through as in the d100 game. */
export async function skipReactions(gm: Page) {
  await withFight(gm, async (combat, senretsu) => {
    const targets = combat.combatants
      .filter((each: any) => each.actor.type === "d6Monster")
      .map((each: any) => each.id);
    if (targets.length > 0) await senretsu.act(combat, { type: "standing", targets, answer: "take" });
  });
}
