import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { setSetting } from "./play";
import { expect, notifications, queueDice, test } from "./table";

const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));

async function runCheck(gm: Page) {
  const window = gm.locator(".sr-self-check");
  await window.locator("[data-action=run]").click();
  await window.locator("[data-action=copy]").click();
  await expect.poll(() => gm.evaluate("practice.copied.length")).toBe(1);
  return gm.evaluate<string>("practice.copied.pop()");
}

test("the self-check passes, finds a fault, and leaves the world as it was @both", async ({ table }) => {
  const gm = await table.open("gm", { lang: "en", battlefield: true });
  const player = await table.open("p1", { lang: "en" });
  await setSetting(gm, "defenceRolls", "players");
  const before = { ChatMessage: [], Scene: [], ...(await table.dump()) };
  const viewed = await gm.evaluate("game.combat.id");
  await player.evaluate(`window.seen = [];
    Hooks.on("renderChatMessageHTML", (message, html) => seen.push(message.isContentVisible || html.style.display !== "none"))`);
  await gm.evaluate(`void new (game.settings.menus.get("senretsu.selfCheck").type)().render({ force: true })`);

  // As after a run that was cut short.
  await gm.evaluate(`(async () => {
    await Actor.implementation.create({ name: "Left", type: "d6Monster", flags: { senretsu: { selfCheck: true } } });
    await Combat.implementation.create({ _id: "SenretsuCheck006" }, { keepId: true });
  })()`);
  // The d100 attack misses, so only the correction can take HP.
  await queueDice(gm, [100, 2], [100, 50]);
  const report = await runCheck(gm);
  expect(report).toContain("practice-table (not Foundry)");
  expect(report).not.toMatch(/\[(Fail|Not run)\]/);
  expect(report).toMatch(new RegExp(`^Foundry ${table.foundry}\\.\\d+ / senretsu \\d`));
  expect(report.match(/\[Pass\] Drawing a sheet/g)).toHaveLength(
    Object.keys({ ...documentTypes.Actor, ...documentTypes.Item }).length,
  );
  expect(report.match(/\[Pass\] .*correcting it to a hit/g)).toHaveLength(2);
  for (const step of [
    "unlinked token",
    "player's request",
    "removing a status",
    "beside the sidebar",
    "turn change",
    "battlefield",
  ])
    expect(report.match(new RegExp(`\\[Pass\\] .*${step}`, "g")), step).toHaveLength(2);
  expect(report.match(/\[Pass\] Drawing a window/g)).toHaveLength(3);
  expect(await table.dump()).toEqual(before);
  const seen = await player.evaluate<boolean[]>("seen");
  expect(await notifications(player)).toEqual([]);
  await player.close();
  await gm.waitForFunction("!game.users.players.some(({ active }) => active)");

  // A module that takes one more HP than it is asked to.
  await gm.evaluate(`void Hooks.on("preUpdateActor", (_, { system }) => void (system?.hp && system.hp.value--))`);
  await queueDice(gm, [100, 2], [100, 50]);
  const second = await runCheck(gm);
  expect(second).toMatch(/\[Fail\] .*correcting it to a hit.*\n.*system\.hp\.value: expected 497, found 496/);
  expect(second).toMatch(/\[Fail\] .*unlinked token.*\n.*expected \[496,500\], found \[495,500\]/);
  expect(second).toMatch(/\[Not run\] .*with a player online/);
  await expect(gm.locator(".sr-check-verdict")).toContainText("failed");
  await expectNoViolations(gm, ".sr-self-check");
  expect(await table.dump()).toEqual(before);

  expect(await gm.evaluate("game.combat.id")).toBe(viewed);
  await expect(gm.locator("dialog, .sr-sheet, .sr-party, .sr-rehearsal, .sr-result")).toHaveCount(0);
  expect((await notifications(gm)).filter(({ type }) => type !== "info")).toEqual([]);
  expect(new Set(seen)).toEqual(new Set([false]));
});
