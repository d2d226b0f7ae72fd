import { readFile } from "node:fs/promises";
import { d100s, dialog, submit } from "./play";
import { expect, queueDice, test } from "./table";

test("the log holds the chat and the cards, and secrets only for a GM who asks", async ({ table }) => {
  const [gm, p1] = await Promise.all([table.open("gm", { lang: "en" }), table.open("p1", { lang: "en" })]);
  const log = (seat, options) => seat.evaluate((given) => (window as any).game.senretsu.exportLog(given), options);
  const core = (seat) => seat.evaluate(() => (window as any).game.messages.map((each) => each.export()).join("\n"));
  await queueDice(gm, ...d100s(60));
  await gm.evaluate(async () => {
    const { game, ChatMessage, Roll } = window as any;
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

  await gm.locator(".sr-log").click();
  await submit(gm, { From: "soon" });
  await expect(dialog(gm)).toContainText('"soon" is not a date');
  const saved = gm.waitForEvent("download");
  await submit(gm, { From: "２００１年１月１日" });
  const html = await readFile(await (await saved).path(), "utf8");
  expect(html).toBe(await log(gm, { format: "html" }));
  expect(html).toContain("<p>a &lt;b&gt;</p>");

  await gm.evaluate(async () => {
    await (window as any).game.messages.find((each) => each.system.receipt).update({ "system.state": "undone" });
  });
  expect(await log(gm, { format: "text" })).toContain("[Undone]");

  await p1.evaluate(() => void new ((window as any).game.settings.menus.get("senretsu.log").type)().render(true));
  await expect(dialog(p1).locator("[data-field]")).toHaveCount(3);
});
