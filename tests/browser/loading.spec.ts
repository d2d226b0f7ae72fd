import type { Page } from "@playwright/test";
import { lastCard, offer, tracker, withActor } from "./play";
import { expect, ready, test } from "./table";

const REFEREE = "**/referees-*.js";
const writer = (page: Page) => page.evaluate<string>('game.settings.get("senretsu", "writer")');

test("a tab that cannot load the referee does not become the writer, until it is reloaded", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const gm2 = await table.open("gm2", { lang: "en" });
  const first = await writer(gm2);
  table.expectError(/referees-|Failed to load resource/);
  await gm2.route(REFEREE, (route) => route.abort());
  await Promise.all([
    gm2.waitForEvent("console", (message) => /dynamically imported/.test(message.text())),
    gm.close(),
  ]);
  expect(await writer(gm2)).toBe(first);

  await gm2.unroute(REFEREE);
  await gm2.reload();
  await ready(gm2);
  await expect.poll(() => writer(gm2)).not.toBe(first);
});

test("with no GM online, a macro is told if the referee cannot be loaded", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await gm.close();
  await expect.poll(() => p1.evaluate("game.users.activeGM === null")).toBe(true);
  table.expectError(/referees-|Failed to load resource/);
  await p1.route(REFEREE, (route) => route.abort());
  const reply = await withActor(p1, "Aoi", (actor) => (window as any).game.senretsu.check(actor, "agility"));
  expect(reply).toMatchObject({ ok: false, reason: { key: "failed" } });
});

test("a button that has no handler is an error, on an application and on a card", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await offer(gm, "Do nothing").click();
  const buttons = [
    { attribute: "data-do", button: lastCard(gm).getByRole("button", { name: "Undo" }) },
    { attribute: "data-action", button: tracker(gm).getByRole("button", { name: "Rehearse" }) },
  ];
  for (const { attribute, button } of buttons) {
    table.expectError(new RegExp(`no action "misspelt-${attribute}"`));
    const reported = gm.waitForEvent("console", (message) => message.text().includes("has no action"));
    await button.evaluate((element: HTMLElement, name) => {
      element.setAttribute(name, `misspelt-${name}`);
      element.click();
    }, attribute);
    await reported;
  }
});
