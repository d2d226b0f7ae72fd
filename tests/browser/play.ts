import type { Locator, Page } from "@playwright/test";
import { chatLog, expect } from "./table";

// What a user does at the table, by clicking. Fighters are found by their English names.

const exactly = (text: string) => new RegExp(`^\\s*${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}\\s*$`);

export const tracker = (page: Page) => page.locator("#combat");
export const chip = (page: Page, name: string) =>
  tracker(page).locator(".sr-chip", { has: page.locator(".sr-name", { hasText: exactly(name) }) });
export const lane = (page: Page, side: string, rank: string) =>
  tracker(page).locator(`.sr-lane[data-side=${side}][data-rank=${rank}]`);
export const cards = (page: Page) => chatLog(page).locator(".sr-card");
export const messages = (page: Page) => chatLog(page).locator(".chat-message");
/** Each seat draws a card in its own time. Wait for its text on a seat before using a button that older cards have too. */
export const lastCard = (page: Page) => cards(page).last();
export const awaited = (page: Page) => tracker(page).locator(".sr-awaited");
export const dialog = (page: Page) => page.locator("dialog[open], .application.dialog").last();

/** Waits until each of a seat's logs lists the messages that it may see, so that they can be counted. */
export async function logsDrawn(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const visible = (window as any).game.messages.filter((each: any) => each.visible).length;
    const logs = [...document.querySelectorAll("#chat, #chat-popout")];
    return logs.every((log) => log.querySelectorAll(".chat-message").length === visible);
  });
}

/** What the system shows beside the sidebar when a result is nowhere else on screen. */
export const notices = (page: Page) => page.locator("#senretsu-results .sr-result");

export const isSidebarOpen = (page: Page) => page.evaluate(() => (window as any).ui.sidebar.expanded);

/** An action's button, in the tracker unless `within` says otherwise. */
export const offer = (page: Page, label: string, within: Locator = tracker(page)) =>
  within.locator(".sr-offer", { has: page.locator(".sr-name", { hasText: exactly(label) }) });

/** Two clicks: the action, then its target. */
export async function aimAt(page: Page, label: string, target: string) {
  await offer(page, label).click();
  await expect(tracker(page).locator(".sr-aiming")).toBeVisible();
  await chip(page, target).click();
}

/** Opens a fighter's panel. */
export async function pick(page: Page, name: string) {
  await chip(page, name).click();
  await expect(tracker(page).locator(".sr-panel-heading .sr-name")).toHaveText(name);
}

/** Fills a form in by label. */
export async function fillIn(form: Locator, values: Record<string, string | boolean>) {
  for (const [label, value] of Object.entries(values)) {
    const input = form
      .locator(".sr-input", { has: form.page().locator(".sr-label", { hasText: exactly(label) }) })
      .first()
      .locator("input, select");
    if (typeof value === "boolean") await input.setChecked(value);
    else if (await input.evaluate((element) => element.tagName === "SELECT"))
      await input.selectOption({ label: value });
    else await input.fill(value);
  }
}

/** Fills the open dialog by label and confirms it. */
export async function submit(page: Page, values: Record<string, string | boolean> = {}) {
  await fillIn(dialog(page), values);
  await dialog(page).locator("[data-action=ok]").click();
}

export const picker = (page: Page) => page.locator("#senretsu-picker");

/** Fills the open list of fighters in, by name, and confirms it. Of several of one name the first is taken. */
export async function pickFighters(page: Page, picks: Record<string, string | true>) {
  for (const [name, count] of Object.entries(picks)) {
    const input = picker(page).locator(`[data-name="${name}"] input`).first();
    await (count === true ? input.check() : input.fill(count));
  }
  await picker(page).locator("[data-action=ok]").click();
}

/** Uses one of the GM's tools on a fighter. */
export async function gmTool(page: Page, name: string, label: string, values?: Record<string, string | boolean>) {
  await pick(page, name);
  const tools = tracker(page).locator("details[data-keep=gm]");
  if ((await tools.getAttribute("open")) === null) await tools.locator("summary").click();
  await tools.getByRole("button", { name: label, exact: true }).click();
  if (values) await submit(page, values);
}

/** Runs `work` in the page with a fighter's actor. */
export function withActor<T>(
  page: Page,
  name: string,
  work: (actor: any, argument: any) => T,
  argument?: unknown,
): Promise<Awaited<T>> {
  const find = `(game.combat?.combatants.find((each) => each.name === ${JSON.stringify(name)})?.actor ?? game.actors.find((each) => each.name === ${JSON.stringify(name)}))`;
  return page.evaluate(`(${work})(${find}, ${JSON.stringify(argument)})`);
}

export const hpOf = (page: Page, name: string): Promise<number> =>
  withActor(page, name, (actor) => actor.system.hp.value);
export const statusesOf = (page: Page, name: string): Promise<string[]> =>
  withActor(page, name, (actor) => [...actor.statuses].sort());
export const expectHp = (page: Page, name: string, hp: number) => expect.poll(() => hpOf(page, name)).toBe(hp);

/** Changes an actor behind the scenes, to set a test up. */
export async function setUp(page: Page, name: string, update: object) {
  await withActor(page, name, async (actor, changes) => void (await actor.update(changes)), update);
}

export async function openSheet(page: Page, name: string): Promise<Locator> {
  const id = await withActor(page, name, async (actor) => (await actor.sheet.render({ force: true })).element.id);
  return page.locator(`[id="${id}"]`);
}

export async function setSetting(page: Page, key: string, value: unknown) {
  await page.evaluate(([name, to]) => (window as any).game.settings.set("senretsu", name, to), [key, value]);
}

export const d100s = (...faces: number[]) => faces.map((face): [number, number] => [100, face]);
export const d6s = (...faces: number[]) => faces.map((face): [number, number] => [6, face]);

/** Runs `work` in the page with the viewed encounter and the system's API. */
export function withFight<T>(
  page: Page,
  work: (combat: any, senretsu: any, argument: any) => T,
  argument?: unknown,
): Promise<Awaited<T>> {
  return page.evaluate(`(${work})(game.combat, game.senretsu, ${JSON.stringify(argument)})`);
}
