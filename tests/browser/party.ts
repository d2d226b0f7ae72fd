import type { Locator, Page } from "@playwright/test";
import { lastCard, submit } from "./play";
import { expect, showTab } from "./table";

// The party overview, by clicking. `values` fill the dialog by label; `names` are ticked, or else everyone is.

type Values = Record<string, string | boolean>;

export const overview = (page: Page) => page.locator("#senretsu-party");

export async function openParty(page: Page): Promise<Locator> {
  await (await showTab(page, "actors")).locator(".sr-party-button").click();
  await showTab(page, "combat");
  await expect(overview(page).locator(".sr-party")).toBeVisible();
  return overview(page);
}

async function useTool(gm: Page, tool: string, values: Values, names?: string[]) {
  const party = await openParty(gm);
  for (const box of await party.locator("[data-tick]").all())
    await box.setChecked(names?.includes((await box.getAttribute("aria-label"))!) ?? true);
  await party.locator(`[data-action=${tool}]`).click();
  await submit(gm, values);
  await party.locator("[data-action=close]").click();
}

/** Labels: Title, Stat or skill, Difficulty, In secret. */
export const callRoll = (gm: Page, values: Values, names?: string[]) => useTool(gm, "call", values, names);
/** Labels: Amount, Cause. */
export const trap = (gm: Page, values: Values, names?: string[]) => useTool(gm, "damage", values, names);
export const healParty = (gm: Page, values: Values, names?: string[]) => useTool(gm, "heal", values, names);
/** Labels: Date, Adventure, XP, Money or Money (Jm), Item 1, Quantity of item 1, Other loot, Rest. */
export const wrapUp = (gm: Page, values: Values, names?: string[]) => useTool(gm, "wrapUp", values, names);

/** Clicks a character's button on the newest card. The dice are rolled on the GM's seat. */
export const answerCall = (page: Page, name: string) =>
  lastCard(page)
    .getByRole("group", { name: `${name}'s roll` })
    .getByRole("button")
    .click();

export const rollForTheRest = (gm: Page) =>
  lastCard(gm)
    .getByRole("group", { name: "Everyone still to roll" })
    .getByRole("button", { name: "Roll", exact: true })
    .click();
