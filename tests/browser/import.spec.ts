import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import Encoding from "encoding-japanese";
import { expectNoViolations } from "./axe";
import { d100s, d6s, expectHp, openSheet, withActor } from "./play";
import { expect, notifications, queueDice, say, showTab, test } from "./table";

const file = (name: string) => readFileSync(`tests/exchange/files/${name}`, "utf8");
const actorCount = (page: Page) => page.evaluate(() => (window as any).game.actors.size);
const lastRoll = (page: Page) => page.locator("#chat .sr-dice").last();

async function openImport(page: Page): Promise<Locator> {
  await (await showTab(page, "actors")).getByRole("button", { name: "Import" }).click();
  return page.locator(".sr-import");
}

async function confirm(form: Locator, name: string) {
  await form.getByRole("button", { name }).click();
  await expect(form).toHaveCount(0);
}

test("a GM imports a file, cells and a piece, and they fight", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", sample: 0 });
  let form = await openImport(gm);
  const choose = (buffer: Buffer) =>
    form.getByLabel("File").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await choose(Buffer.from(`name,HP\n${"A,1\n".repeat(2001)}`));
  await expect(form.getByRole("alert")).toContainText("over 2000 rows");
  await expect(form.locator("[data-action=confirm]")).toBeDisabled();

  const [download] = await Promise.all([gm.waitForEvent("download"), form.getByText("Template (d100)").click()]);
  await choose(readFileSync(await download.path()));
  await expect(form.locator(".sr-drafted > b")).toHaveText(["Wild dog"]);
  await expect(form.locator(".sr-notice")).toHaveCount(0);

  const codes = Encoding.stringToCode(file("monsters-d100.csv"));
  await choose(Buffer.from(Encoding.convert(codes, { to: "SJIS", from: "UNICODE" })));
  await expect(form.locator(".sr-drafted > b")).toHaveText(["洞窟トカゲ", "沼の主", "Bandit"]);
  expect(await actorCount(gm)).toBe(0);
  await confirm(form, "Create 3");

  form = await openImport(gm);
  await form.getByLabel("Paste here").fill("Name\tLife\tWeapon\n<i>Rat</i>\t４０\tTeeth\nBat\tfew\tTeeth");
  await expect(form).toContainText("kept in the notes: Life");
  await form.locator("summary").click();
  await form.getByLabel("Life").selectOption({ label: "Max HP" });
  await expect(form).toContainText('Row 3, column B: Life: "few" is not a number.');
  await expectNoViolations(gm, ".sr-import");
  await confirm(form, "Create 1");

  form = await openImport(gm);
  await form.getByLabel("Paste here").fill(file("piece.json"));
  await confirm(form, "Create 1");
  expect(await withActor(gm, "試作　花子", (actor) => actor.type)).toBe("d100Character");

  const attack = (from: string, to: string) =>
    withActor(
      gm,
      from,
      (actor, name) => {
        const { senretsu, actors } = (window as any).game;
        return senretsu.attack(
          actor.items.contents[0],
          actors.find((each: any) => each.name === name),
        );
      },
      to,
    );
  // Digit 5, attack power 7 and level 2, less the armour's digit 1.
  await queueDice(gm, ...d100s(60, 50, 45, 11));
  await attack("試作　花子", "<i>Rat</i>");
  await expectHp(gm, "<i>Rat</i>", 27);
  // Digit 5, attack power 4 and level 1, less 1.
  await queueDice(gm, ...d100s(60, 20, 45, 11));
  await attack("洞窟トカゲ", "試作　花子");
  await expectHp(gm, "試作　花子", 8);
});

test("a player pastes a piece into their sheet, rolls its palette and copies it back", async ({ table }) => {
  const p1 = await table.open("p1", { game: "d100", lang: "en" });
  await expect(p1.locator(".sr-import-button")).toHaveCount(0);
  const sheet = await openSheet(p1, "Aoi");
  for (let time = 0; time < 2; time++) {
    await sheet.getByRole("button", { name: "Paste a Ccfolia piece" }).click();
    await p1.getByLabel("Paste here").fill(file("piece.json"));
    await expect(p1.locator(".sr-drafted")).toContainText(time === 0 ? /Aoi → 試作[^]*HP 26 → 17/ : /^[^→]*$/);
    await confirm(p1.locator(".sr-import"), "Apply to the sheet");
  }
  await expect(sheet.locator("[data-keep=hp]")).toHaveValue("17");
  await expect(sheet.locator(".sr-offer", { hasText: "仕込み杖" })).toHaveCount(1);
  await expect(sheet.locator(".sr-palette li")).toHaveCount(3);
  await queueDice(p1, ...d6s(5, 2, 6));
  await sheet.getByRole("button", { name: "運試し" }).click();
  await expect(lastRoll(p1)).toContainText("Successes 2");
  expect(await p1.evaluate(`game.senretsu.exportLog({ format: "text" })`)).toContain(
    "3B6>=5 運試し → 5 2 6 → Successes 2\n",
  );

  await p1.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await sheet.getByRole("button", { name: "Copy for Ccfolia" }).click();
  await expect
    .poll(() => p1.evaluate(() => navigator.clipboard.readText()))
    .toContain('{"label":"HP","value":17,"max":21}');
});

test("dice typed into chat roll in the chosen mode, and talk stays talk @both", async ({ table }) => {
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  const p1 = await table.open("p1", { lang: "en" });
  await queueDice(p1, ...d100s(30), ...d6s(4, 3, 2));
  await say(p1, "１Ｄ１００＋４５　命中");
  await expect(lastRoll(gm)).toHaveText("1D100+45 命中 → 30 → 75");
  await say(p1, "1D6<=4");
  await expect(lastRoll(gm)).toContainText("4 Success");
  await say(p1, "1d6でいい？");
  await expect(gm.locator("#chat .chat-message").last()).toContainText("1d6でいい？");
  await say(p1, "101D6");
  await expect.poll(async () => (await notifications(p1)).at(-1)?.message).toContain("1 to 100 dice");

  const mode = (name: string) => p1.locator("#message-mode").selectOption(name + (table.foundry === 13 ? "roll" : ""));
  await mode("blind");
  await say(p1, "1D6 blind");
  await expect(lastRoll(gm)).toContainText("blind");
  await mode("self");
  await say(p1, "1D6 mine");
  await expect(lastRoll(p1)).toContainText("mine");
  await expect(gm.locator("#chat .chat-message").last()).toContainText("???");
  await expect(gm.locator("#chat .chat-log")).not.toContainText("mine");
  await expect(p1.locator("#chat .chat-log")).not.toContainText("blind");
});
