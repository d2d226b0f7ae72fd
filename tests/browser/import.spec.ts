import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import Encoding from "encoding-japanese";
import { workbookOf, zipOf } from "../exchange/workbook";
import { expectNoViolations } from "./axe";
import { d100s, d6s, expectHp, openSheet, withActor } from "./play";
import { expect, queueDice, showTab, test, told } from "./table";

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

test("a long list draws the Actors tab once, and also when its last rows are refused", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", sample: 0 });
  const importRows = async (length: number) => {
    const form = await openImport(gm);
    await form.getByLabel("Paste here").fill(`name,HP\n${"A,1\n".repeat(length)}`);
    await gm.evaluate("window.drawn = 0");
    await confirm(form, `Create ${length}`);
  };
  await gm.evaluate('void Hooks.on("renderActorDirectory", () => window.drawn++)');
  await importRows(120);
  await expect(gm.locator("#actors .entry")).toHaveCount(120);
  expect(await gm.evaluate("window.drawn")).toBe(1);

  await gm.evaluate('void Hooks.on("preCreateActor", () => game.actors.size < 170)');
  await importRows(60);
  await expect(gm.locator("#actors .entry")).toHaveCount(170);
});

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
    .toContain('{"label":"ＨＰ","value":17,"max":21}');
});

test("a GM imports a workbook and a Udonarium zip, and is told what is not read", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", sample: 0 });
  const choose = (form: Locator, name: string, bytes: Uint8Array) =>
    form.getByLabel("File").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  let form = await openImport(gm);
  await choose(form, "old.xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0));
  await expect(form.getByRole("alert")).toContainText("It is an .xls");
  await choose(form, "d6.tsv", Buffer.from(file("monsters-d6.tsv")));
  await expect(form).toContainText("fit the d6 game better");
  await choose(
    form,
    "a.xlsx",
    workbookOf({
      魔物: [
        ["名前", "HP", "相性"],
        ["沼の主", 40, "火×0.5・氷×2"],
      ],
    }),
  );
  await expect(form).toContainText("火×0.5, 氷×2");
  await confirm(form, "Create 1");

  form = await openImport(gm);
  await choose(form, "a.zip", zipOf({ "data.xml": file("udonarium.xml") }));
  await expect(form.locator(".sr-drafted")).toContainText("矢 3/12 (counter)");
  await confirm(form, "Create 1");
  const sheet = await openSheet(gm, "旅の剣士 & 犬");
  await queueDice(gm, ...d100s(20));
  await sheet.locator(".sr-palette").getByRole("button", { name: "命中" }).click();
  await expect(lastRoll(gm)).toHaveText("1D100+25+2+3>=50 命中 → 20 → 50 Success");
});

test("a paste leaves a d6 character's maxima free, and our own lines follow the sheet", async ({ table }) => {
  const p1 = await table.open("p1", { game: "d6", lang: "en" });
  await p1.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const counters = [{ id: "arrows", name: "矢", value: 3, max: 3 }];
  await withActor(
    p1,
    "Ren",
    async (actor, rows) => void (await actor.update({ system: { counters: rows } })),
    counters,
  );
  const stored = () => withActor(p1, "Ren", (actor) => actor.toObject().system);
  const before = await stored();
  const sheet = await openSheet(p1, "Ren");
  await sheet.getByRole("button", { name: "Copy for Ccfolia" }).click();
  await told(p1, "Copied");
  const piece = JSON.parse(await p1.evaluate(() => navigator.clipboard.readText()));
  const status = (label: string) => piece.data.status.find((each: any) => each.label === label);
  Object.assign(status("HP"), { value: 4, max: 0 });
  status("AP").max += 2;
  status("矢").max = 5;
  piece.data.params.find(({ label }: any) => label === "Attack 1 Damage level").value = "9";

  await sheet.getByRole("button", { name: "Paste a Ccfolia piece" }).click();
  await p1.getByLabel("Paste here").fill(JSON.stringify(piece));
  await expect(p1.locator(".sr-drafted")).toContainText(/Max AP bonus 0 → 2[^]*矢 3\/3 → 3\/5[^]*Damage level \d → 9/);
  await confirm(p1.locator(".sr-import"), "Apply to the sheet");
  expect(await stored()).toMatchObject({
    hp: { value: 4, max: null, bonus: 0 },
    ap: { max: null, bonus: 2 },
    counters: [{ id: "arrows", value: 3, max: 5 }],
  });
  await expect(sheet.locator(".sr-palette").getByRole("button", { name: ": damage" }).first()).toContainText("4D4");

  await sheet.getByRole("button", { name: "Undo the paste" }).click();
  await p1.locator(".senretsu-dialog").getByRole("button", { name: "Undo" }).click();
  await expect.poll(stored).toEqual(before);
});

test("a d6 maximum that was fixed at a number is freed on the sheet", async ({ table }) => {
  const p1 = await table.open("p1", { game: "d6", lang: "en" });
  const fixed = { ap: { max: 9 }, mind: { max: 9 }, vigour: { max: 9 } };
  await withActor(p1, "Ren", async (actor, system) => void (await actor.update({ system })), fixed);
  const sheet = await openSheet(p1, "Ren");
  await sheet.getByRole("button", { name: "Edit" }).first().click();
  await sheet.getByText("Gear and set-up").click();
  for (const pool of Object.keys(fixed)) {
    await sheet.locator(`[data-field="${pool}.max"]`).fill("");
    await p1.keyboard.press("Enter");
  }
  const maxima = () => withActor(p1, "Ren", ({ system }) => [system.ap.max, system.mind.max, system.vigour.max]);
  await expect.poll(maxima).toEqual([3, 10, 8]);
});
