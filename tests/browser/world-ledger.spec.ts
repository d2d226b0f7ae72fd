import type { Page } from "@playwright/test";
import { cards, expectHp, hpOf, setSetting, withActor, withFight } from "./play";
import { dropAfterWrites, expect, popOut, ready, type Table, test, told } from "./table";

// The world's ledger is several settings, and must change as if it were one.

const hurt = (gm: Page, amount: number) =>
  withActor(
    gm,
    "Aoi",
    (actor, by) => void (window as any).game.senretsu.damage(actor, by, { text: `Trap ${by}` }),
    amount,
  );

const trap = (gm: Page, amount: number) => cards(gm).filter({ hasText: `Trap ${amount}` });
const undo = (gm: Page, amount: number) => trap(gm, amount).getByRole("button", { name: "Undo" }).click();

const shelvedIn = (gm: Page) =>
  gm.evaluate<string>('JSON.parse(game.settings.get("senretsu", "ledger")).shelved ?? ""');

async function reload(gm: Page) {
  await gm.reload();
  await ready(gm);
  await popOut(gm, "chat");
}

async function afterAFight(table: Table) {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await withFight(gm, (combat, senretsu) => senretsu.act(combat, { type: "end" }));
  const full = await hpOf(gm, "Aoi");
  await hurt(gm, 1);
  await expect.poll(() => shelvedIn(gm)).toContain("entry0");
  return { gm, full };
}

test("a crash between an entry's shelf and the ledger loses nothing, and doubles nothing @both", async ({ table }) => {
  const { gm, full } = await afterAFight(table);
  const writes = await table.roundTrips();
  // The commit, the actor, the card and the shelf.
  await dropAfterWrites(gm, 4);
  await hurt(gm, 2);
  await expect.poll(async () => (await table.dump()).Setting!.map(({ key }) => key)).toContain("senretsu.shelf1");
  expect((await table.roundTrips()) - writes).toBe(4);
  await reload(gm);
  await expect.poll(() => shelvedIn(gm)).toMatch(/^entry0\S+ entry1\S+$/);
  await undo(gm, 2);
  await expectHp(gm, "Aoi", full - 1);
  await undo(gm, 1);
  await expectHp(gm, "Aoi", full);
});

test("a shelf that holds another text counts as damaged, and is not undone in its entry's stead", async ({ table }) => {
  const { gm, full } = await afterAFight(table);
  await hurt(gm, 2);
  await expect.poll(() => shelvedIn(gm)).toContain("entry1");
  await setSetting(gm, "shelf1", await gm.evaluate('game.settings.get("senretsu", "shelf0")'));
  await reload(gm);
  await expect.poll(() => gm.evaluate("game.journal.size")).toBe(1);
  await undo(gm, 1);
  await told(gm, "That action is no longer in the undo list");
  expect(await hpOf(gm, "Aoi")).toBe(full - 3);
});

test("an entry whose shelf a module vetoes stays in the ledger's own setting", async ({ table }) => {
  const { gm, full } = await afterAFight(table);
  await gm.evaluate('void Hooks.on("preCreateSetting", ({ key }) => !key.includes("shelf"))');
  await hurt(gm, 2);
  await expect.poll(() => gm.evaluate('game.settings.get("senretsu", "ledger")')).toContain('"entry1":');
  await undo(gm, 2);
  await expectHp(gm, "Aoi", full - 1);
});
