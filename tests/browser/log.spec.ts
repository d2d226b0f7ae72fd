import type { Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { d100s } from "./play";
import { chooseInLog, logWindow, openLog, preview, saveLog } from "./replay";
import { expect, queueDice, test } from "./table";

declare const game: any, ChatMessage: any, Roll: any;

const log = (seat: Page, options: object): Promise<string> =>
  seat.evaluate((given) => game.senretsu.exportLog(given), options);

test("the log holds the chat and the cards, and secrets only for a GM who asks @both", async ({ table }) => {
  const [gm, p1] = await Promise.all([table.open("gm", { lang: "en" }), table.open("p1", { lang: "en" })]);
  const core = (seat: Page) => seat.evaluate(() => game.messages.map((each) => each.export()).join("\n"));
  await queueDice(gm, ...d100s(60));
  await gm.evaluate(async () => {
    const orc = game.combat.combatants.find(({ name }) => name === "Orc");
    await game.senretsu.damage(orc, 7);
    await ChatMessage.create({ content: 'a &lt;b&gt;<br>next<section class="secret">trapdoor</section>' });
    await ChatMessage.create({ content: "psst", whisper: [game.user.id] });
    await Roll.create("1d100 + 2").toMessage();
  });
  await expect.poll(() => log(p1, { format: "text" })).toContain("1d100 + 2 = 62");

  const open = await log(gm, { format: "text" });
  expect(open).toContain("  a <b>\n  next\n");
  expect(open).toMatch(/Orc.* 7/);
  expect(open).not.toMatch(/trapdoor|psst|30 →/);
  expect(await log(p1, { format: "text", secrets: true })).toBe(open);
  expect(await log(gm, { format: "text", secrets: true })).toMatch(/30 →[^]*trapdoor[^]*psst/);
  expect(await log(gm, { format: "text", to: "2001/1/1" })).not.toContain("Orc");
  expect(await core(gm)).toContain("30 →");
  expect(await core(p1)).not.toContain("30 →");

  await openLog(gm);
  await chooseInLog(gm, { from: "soon" });
  await expect(logWindow(gm)).toContainText('"soon" is not a date');
  await chooseInLog(gm, { from: "２００１年１月１日", secrets: true });
  await expect(preview(gm).locator("main")).toContainText("psst");
  await chooseInLog(gm, { secrets: false });
  await expect(preview(gm).locator("main")).not.toContainText("psst");
  const { text: html } = await saveLog(gm);
  expect(html).toBe(await log(gm, { format: "html" }));
  expect(html).toContain("<p>a &lt;b&gt;</p>");

  await p1.evaluate(() => void new (game.settings.menus.get("senretsu.log").type)().render(true));
  await expect(preview(p1).locator("main")).toContainText("1d100 + 2 = 62");
  await expect(logWindow(p1).locator("[data-field=secrets]")).toHaveCount(0);
  expect((await saveLog(p1)).text).toBe(html);
});

test("the preview leaves out undone cards, chatter and single messages, as a macro can", async ({ table }) => {
  const gm = await table.open("gm", { lang: "en" });
  const omitted = await gm.evaluate(async () => {
    const orc = game.combat.combatants.find(({ name }) => name === "Orc");
    await game.senretsu.damage(orc, 11);
    await game.combat.previousTurn();
    await game.senretsu.damage(orc, 3);
    await game.senretsu.damage(orc, 5);
    const { id } = game.messages.contents.at(-1);
    await ChatMessage.create({ content: "Night falls." });
    await ChatMessage.create({ content: "Pizza is here", author: game.users.find(({ isGM }) => !isGM).id });
    return id;
  });
  expect(await log(gm, { format: "text" })).toContain("[Undone]");

  await openLog(gm);
  const [page, count] = [preview(gm).locator("main"), logWindow(gm).getByRole("status")];
  const taken = page.locator(".sr-summary .taken");
  await expect(page).toContainText(/Undone[^]*Night falls[^]*Pizza/);
  await expect(taken).toHaveText("8");
  await expectNoViolations(gm, ".sr-log-side");

  await chooseInLog(gm, { title: "The <cave>", undone: false, chatter: false });
  await expect(preview(gm).locator("h1")).toHaveText("The <cave>");
  await expect(page).not.toContainText(/Undone|Pizza/);
  await expect(count).toContainText("4 of 4");

  const box = page.locator(`[data-message="${omitted}"]`);
  await box.uncheck();
  await expect(taken).toHaveText("3");
  await logWindow(gm).getByRole("button", { name: "Tick them all again" }).click();
  await expect(box).toBeChecked();
  await box.uncheck();
  await expect(count).toContainText("3 of 4");
  await page.getByRole("button", { name: "Watch" }).click();
  await expect(preview(gm).locator(".sr-figure")).toHaveCount(8);

  const { text } = await saveLog(gm);
  expect(text).toContain("Night falls.");
  expect(text).not.toMatch(/Undone|Pizza|data-message=/);
  const options = { title: "The <cave>", undone: false, chatter: false, omit: [omitted] };
  expect(text).toBe(await log(gm, options));

  await openLog(gm);
  await logWindow(gm).locator("[data-field=format]").selectOption("text");
  await gm.evaluate(async () => {
    await game.messages.contents.at(-1).update({ whisper: [game.user.id] });
    await ChatMessage.create({ content: "Too late" });
  });
  const { text: plain } = await saveLog(gm);
  expect(plain).toMatch(/\[Undone\][^]*\n {2}Night falls\./);
  expect(plain).not.toMatch(/Pizza|Too late/);
});

test("a preview of 10,000 messages draws one page of them, and remembers what is ticked on the others", async ({
  table,
}) => {
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  // They stay in this page, so that the chat need not draw them.
  await gm.evaluate(() => {
    const value = Array.from({ length: 10_000 }, (_, i) => {
      const data = { _id: String(i).padStart(16, "0"), author: game.user.id, timestamp: 1e12 + i * 1000 };
      return new ChatMessage.implementation({ ...data, content: `Line ${i}.` });
    });
    Object.defineProperty(game.messages, "contents", { value });
  });
  await openLog(gm);
  const entries = preview(gm).locator("article");
  await expect(entries).toHaveCount(200);
  await entries.nth(1).getByRole("checkbox").uncheck();
  await logWindow(gm).getByRole("button", { name: "Next" }).click();
  await expect(entries.first()).toHaveText("Line 200.");
  await expect(entries.nth(1).getByRole("checkbox")).toBeChecked();
  await logWindow(gm).getByLabel("Page of the preview").selectOption({ index: 49 });
  await expect(entries.last()).toHaveText("Line 9999.");
  await entries.last().getByRole("checkbox").uncheck();
  await expect(logWindow(gm).getByRole("status")).toContainText("9998 of 10000");

  const { text } = await saveLog(gm);
  expect(text.split("<article ")).toHaveLength(9999);
  expect(text).not.toMatch(/Line (1|9999)\./);
});
