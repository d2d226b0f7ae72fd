import type { Page } from "@playwright/test";
import { withFight } from "./play";
import { expect } from "./table";

// What a user does on the battlefield. Fighters are found by their names.

export const field = (page: Page) => page.locator("#senretsu-battlefield");
export const figures = (page: Page) => field(page).locator(".sr-figure");
export const figure = (page: Page, name: string) =>
  figures(page).filter({ has: page.locator(`.sr-name[title="${name}"]`) });
export const rank = (page: Page, side: string, name: string) =>
  field(page).locator(`.sr-rank[data-side=${side}][data-rank=${name}]`);
export const inHand = (page: Page) => field(page).locator(".sr-in-hand > .sr-name");
export const question = (page: Page) => field(page).locator(".sr-question");
export const command = (page: Page, label: string) =>
  field(page).locator(".sr-offer", { has: page.getByText(label, { exact: true }) });

/** Chooses from one of the menus: `menu`, `more`, `gm`, `peers` or `reserves`. */
export async function choose(page: Page, menu: string, label: string) {
  const fold = field(page).locator(`details[data-keep=${menu}]`);
  await fold.locator("summary").click();
  await fold.getByRole("button", { name: label, exact: true }).click();
}

export async function takeInHand(page: Page, name: string) {
  await figure(page, name).click();
  await expect(inHand(page)).toHaveText(name);
}

/** Adds copies of the first monster to each rank that `counts` names. */
export async function addMonsters(gm: Page, name: string, counts: Record<string, number>) {
  await withFight(
    gm,
    async (combat, _, { name, counts }) => {
      const model = combat.combatants.find((each: any) => each.actor.type.endsWith("Monster")).actor.toObject();
      const ranks = Object.entries<number>(counts).flatMap(([rank, count]) => Array(count).fill(rank));
      const named = (own: string) => ({ name: own, prototypeToken: { name: own } });
      const data = ranks.map((_, i) => ({ ...model, _id: undefined, flags: {}, ...named(`${name}${i + 1}`) }));
      const actors = await (window as any).Actor.createDocuments(data);
      const joining = actors.map(({ id }: any, i: number) => ({
        actorId: id,
        flags: { senretsu: { side: "foes", rank: ranks[i] } },
      }));
      await combat.createEmbeddedDocuments("Combatant", joining);
    },
    { name, counts },
  );
}

/** Gives every fighter a name that is too long for any plate. */
export async function lengthenNames(gm: Page) {
  await withFight(gm, async (combat) => {
    for (const combatant of combat.combatants) {
      const name = `月影騎士団の末裔ヴァレンティーナ・${combatant.name}`;
      await combatant.actor.update({ name, prototypeToken: { name } });
      await combatant.update({ name });
    }
  });
}
