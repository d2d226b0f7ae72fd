import type { Locator, Page } from "@playwright/test";
import { fillIn, lastCard, submit } from "./play";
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

async function pressTool(gm: Page, tool: string, names?: string[]) {
  const party = await openParty(gm);
  for (const box of await party.locator("[data-tick]").all())
    await box.setChecked(names?.includes((await box.getAttribute("aria-label"))!) ?? true);
  await party.locator(`[data-action=${tool}]`).click();
}

async function useTool(gm: Page, tool: string, values: Values, names?: string[]) {
  await pressTool(gm, tool, names);
  await submit(gm, values);
  await overview(gm).locator("[data-action=close]").click();
}

/** Labels: Title, Stat or skill, Difficulty, In secret. */
export const callRoll = (gm: Page, values: Values, names?: string[]) => useTool(gm, "call", values, names);
/** Labels: Amount, Cause. */
export const trap = (gm: Page, values: Values, names?: string[]) => useTool(gm, "damage", values, names);
export const healParty = (gm: Page, values: Values, names?: string[]) => useTool(gm, "heal", values, names);

export const wrapUpWindow = (gm: Page) => gm.locator("#senretsu-wrap-up");

/** The overview is closed again, and the wrap-up stays open. */
export async function openWrapUp(gm: Page, names?: string[]): Promise<Locator> {
  await pressTool(gm, "wrapUp", names);
  await expect(wrapUpWindow(gm).locator(".sr-wrap-up")).toBeVisible();
  await gm.evaluate("foundry.applications.instances.get('senretsu-party').close().then(() => null)");
  return wrapUpWindow(gm);
}

/** Labels: Date, Adventure, XP for each, Money or Money (Jm), How it is shared, Add an item, Other loot, Rest. */
export async function wrapUp(gm: Page, values: Values, names?: string[]) {
  const form = await openWrapUp(gm, names);
  const rows = form.locator(".sr-pile");
  for (const [label, value] of Object.entries(values)) {
    const count = await rows.count();
    await fillIn(form, { [label]: value });
    if (label === "Add an item") await expect(rows).toHaveCount(count + 1);
  }
  await form.locator("[data-action=ok]").click();
}

/** Opens the party's bag or the shop from the overview, which is closed again. */
export async function openLoot(page: Page, kind: "bag" | "shop"): Promise<Locator> {
  await (await openParty(page)).locator(`[data-action=${kind}]`).click();
  const opened = page.locator(`[id^=senretsu-${kind}-]`);
  await expect(opened.locator(".sr-loot")).toBeVisible();
  await page.evaluate("foundry.applications.instances.get('senretsu-party').close().then(() => null)");
  return opened;
}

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
