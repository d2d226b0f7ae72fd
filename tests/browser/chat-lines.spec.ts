import type { Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { d100s, d6s, expectHp, openSheet, withActor } from "./play";
import { chatLog, diceLeft, expect, notifications, queueDice, say, test, told } from "./table";

const messages = (page: Page) => chatLog(page).locator(".chat-message");
const lastRoll = (page: Page) => chatLog(page).locator(".sr-dice").last();
const messageCount = (page: Page) => page.evaluate(() => (window as any).game.messages.size);

const setPalette = (page: Page, name: string, text: string) =>
  withActor(
    page,
    name,
    async (actor, lines) => void (await actor.setFlag("senretsu", "palette", { text: lines, values: [] })),
    text,
  );

test("a player types each kind of dice command @both", async ({ table }) => {
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  const p1 = await table.open("p1", { lang: "en" });
  const rolls: [string, [number, number][], string][] = [
    ["１Ｄ１００＋４５　命中", d100s(30), "1D100+45 命中 → 30 → 75"],
    ["45+1D100", d100s(30), "45+1D100 → 30 → 75"],
    ["(1+2)D6/2U<=6 half", d6s(6, 4, 3), "(1+2)D6/2U<=6 half → 6 4 3 → 7 Failure"],
    ["D100", d100s(100), "D100 → 100 → 100"],
    ["2D*3", d6s(2, 5), "2D*3 → 2 5 → 21"],
    ["4D6KH3", d6s(2, 5, 1, 6), "4D6KH3 → 2 5 (1) 6 → 13"],
    ["3B6>=5", d6s(5, 2, 6), "3B6>=5 → 5 2 6 → Successes 2"],
    ["D66A", d6s(5, 2), "D66A → 5 2 → 25"],
    ["C(12-15/2)", [], "C(12-15/2) → 5"],
    ["choice[<1>,right & up]", [[2, 1]], "choice[<1>,right & up] → <1>"],
    ["x2 1D6<4", d6s(3, 4), "1D6<4 #1 → 3 → 3 Success#2 → 4 → 4 Failure"],
  ];
  for (const [line, dice, shown] of rolls) {
    await queueDice(p1, ...dice);
    await say(p1, line);
    await expect(lastRoll(gm)).toHaveText(shown);
  }
  expect([await diceLeft(p1), await notifications(p1)]).toEqual([[], []]);
  const stored = await gm.evaluate(() =>
    (window as any).game.messages.contents
      .slice(-11, -8)
      .map(({ rolls: [roll] }: any) => [roll.constructor.name, roll.total]),
  );
  expect(stored).toEqual([75, 75, 7].map((total) => ["DiceCommandRoll", total]));
});

test("S keeps a roll from the other players, and so do the roll modes @both", async ({ table }) => {
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  const p1 = await table.open("p1", { lang: "en" });
  const p2 = await table.open("p2", { lang: "en" });
  for (const line of ["S1D100<=35 the butler lies", "SC(1+2) the butler adds", "Schoice[butler,butler's dog]"]) {
    await say(p1, line);
    for (const page of [gm, p1]) await expect(lastRoll(page)).toContainText(line.slice(1));
  }
  await say(p1, "S1D100<=35the butler lies");
  await told(p1, "Put a space");
  await say(p1, "／ｗ GM the butler whispers");
  await expect(messages(gm).last()).toContainText("the butler whispers");

  const mode = (name: string) => p1.locator("#message-mode").selectOption(name + (table.foundry === 13 ? "roll" : ""));
  await mode("blind");
  await say(p1, "S1D6 blind");
  await expect(lastRoll(gm)).toContainText("blind");
  await mode("self");
  await say(p1, "1D6 mine");
  await expect(lastRoll(p1)).toContainText("mine");
  await expect(messages(gm).last()).toContainText("???");
  await expect(chatLog(gm).locator(".chat-log")).not.toContainText("mine");
  await expect(chatLog(p1).locator(".chat-log")).not.toContainText("blind");
  await expect(messages(p2).filter({ hasText: "???" })).toHaveCount(5);
  await expect(chatLog(p2)).not.toContainText("butler");
});

test("talk stays talk, labels are filled in, and a near miss is told @both", async ({ table }) => {
  const p1 = await table.open("p1", { lang: "en", standin: 1 });
  await setPalette(p1, "Aoi", "//修正=2\n//合計={修正}+3\n//甲={乙}\n//乙={甲}");
  for (const [line, shown] of [
    ["1d6でいい？", "1d6でいい？"],
    ["d100 is fun", "d100 is fun"],
    [":) HP {HP}/{最大HP} {謎}", ":) HP 26/26 {謎}"],
  ] as const) {
    await say(p1, line);
    await expect(messages(p1).last().locator(".message-content")).toHaveText(shown);
  }
  expect(await notifications(p1)).toEqual([]);
  await queueDice(p1, ...d6s(4));
  await say(p1, "1D6+{合計}+{HP} {名前}");
  await expect(lastRoll(p1)).toHaveText("1D6+2+3+26 Aoi → 4 → 35");

  const count = await messageCount(p1);
  for (const [line, why] of [
    ["2D6+", "unfinished"],
    ["201D6", "up to 200 dice"],
    ["1D6+{甲}", "circle: 甲 → 乙 → 甲"],
    [":SAN-1", "no pool or counter called “SAN”"],
  ] as const) {
    await say(p1, line);
    await told(p1, why);
  }
  expect(await messageCount(p1)).toBe(count);
  await say(p1, "1d100+45命中");
  await told(p1, "between the formula and “命中”");
  await expect(messages(p1).last()).toContainText("1d100+45命中");
});

test("a player changes their own character from the chat and the palette, and the GM undoes it @both", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  const counters = [{ id: "arrows", name: "矢", value: 12, max: 12 }];
  await withActor(
    p1,
    "Aoi",
    async (actor, rows) => void (await actor.update({ system: { counters: rows, mp: { value: 1, max: 9 } } })),
    counters,
  );
  const held = () => withActor(gm, "Aoi", ({ system }) => [system.mp.value, system.counters[0].value]);

  await say(p1, ":HP-5 thorns");
  await expectHp(gm, "Aoi", 21);
  for (const page of [p1, gm]) await expect(messages(page).last()).toContainText(/thorns[^]*HP 26 → 21/);
  await messages(gm).last().getByRole("button", { name: "Undo" }).click();
  await expectHp(gm, "Aoi", 26);

  await say(p1, "：ＨＰ＝１０");
  await expectHp(gm, "Aoi", 10);
  await queueDice(p1, ...d6s(3, 4));
  await say(p1, ":HP-2D6");
  await expectHp(gm, "Aoi", 3);
  await expect(lastRoll(gm)).toHaveText("HP-2D6 → 3 4 → −7");
  await say(p1, ":MP+2 :矢-1");
  await expect.poll(held).toEqual([3, 11]);
  await say(p1, ":MP-4");
  await told(p1, "There is not enough: 3 left.");

  const count = await messageCount(p1);
  await say(p1, ":HP-1D6 :矢-99");
  await told(p1, "There is not enough: 11 left.");
  await expect.poll(() => messageCount(gm)).toBe(count);

  await setPalette(p1, "Aoi", ":矢-{MP} volley\n<b>{矢}</b> to go");
  const sheet = await openSheet(p1, "Aoi");
  await sheet.getByRole("button", { name: "volley" }).click();
  await expect.poll(held).toEqual([3, 8]);
  await sheet.getByText("Lines to say").click();
  await sheet.getByRole("button", { name: "to go" }).click();
  await expect(messages(gm).last()).toContainText(/Aoi[^]*<b>8<\/b> to go/);
  await say(gm, ":HP-5");
  await told(gm, "not speaking as a character");
});

test("a hidden monster's palette does not give it away", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await gm.evaluate(async () => {
    const orc = (window as any).game.combat.combatants.find(({ name }: any) => name === "Orc");
    await orc.update({ hidden: true });
    await orc.actor.setFlag("senretsu", "palette", { text: ":HP-1D6 poison\n1D100 {Name} sneaks", values: [] });
    await orc.actor.sheet.render(true);
  });
  await gm.getByRole("button", { name: "poison" }).click();
  await expect(messages(gm).last()).toContainText("HP 30 →");
  await gm.getByRole("button", { name: "sneaks" }).click();
  await expect(lastRoll(p1)).toContainText(/someone sneaks/i);
  await expect(chatLog(p1)).not.toContainText("poison");
  const speakers = () =>
    (window as any).game.messages.filter(({ isRoll }: any) => isRoll).map(({ speaker }: any) => speaker.actor);
  expect((await p1.evaluate(speakers)).slice(-2)).toEqual([null, null]);
});

test("with no GM online a player can spend, but not be wounded", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  await gm.evaluate(async () => void (await (window as any).game.combat.delete()));
  const p1 = await table.open("p1", { lang: "en" });
  await gm.close();
  await p1.waitForFunction(() => !(window as any).game.users.activeGM);
  await say(p1, ":精神値-2");
  await expect.poll(() => withActor(p1, "Ren", ({ system }) => system.mind.value)).toBe(8);
  await say(p1, ":HP-2");
  await told(p1, "GM");
});

test("the GM applies a rolled total as damage or healing @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  const dialog = gm.locator(".senretsu-dialog");
  await queueDice(p1, ...d6s(3, 4));
  await say(p1, "2D6*2+1 rocks");
  await expect(lastRoll(gm)).toContainText("rocks");
  await expectNoViolations(gm, ".sr-apply-total");
  await messages(gm).last().getByRole("button", { name: "Apply as damage" }).click();
  await expect(dialog.locator("[data-field=amount]")).toHaveValue("15");
  await dialog.getByRole("button", { name: "OK" }).click();
  await expect(dialog).toContainText("Tick at least one");
  await dialog.getByLabel("Aoi").check();
  await dialog.getByRole("button", { name: "OK" }).click();
  await expectHp(p1, "Aoi", 11);

  await queueDice(p1, ...d6s(5));
  await say(p1, "/r 1d6+1");
  await messages(gm).filter({ hasText: "1d6 + 1" }).getByRole("button", { name: "Apply as healing" }).click();
  await dialog.getByLabel("Aoi").check();
  await dialog.getByRole("button", { name: "OK" }).click();
  await expectHp(p1, "Aoi", 17);

  await say(p1, "1D100<=50 a test");
  await expect(lastRoll(gm)).toContainText("a test");
  await expect(chatLog(gm).locator(".sr-apply-total")).toHaveCount(2);
  await expect(p1.locator(".sr-apply-total")).toHaveCount(0);
});
