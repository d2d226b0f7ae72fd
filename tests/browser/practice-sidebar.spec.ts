import type { Page } from "@playwright/test";
import { test } from "./practice";
import { animatedDice, DESKTOP, expect, popOut, queueDice, say, setHidden, showTab, told } from "./table";

declare const game: any, ui: any, ChatMessage: any, Combat: any;

const post = (page: Page, content: string) =>
  page.evaluate(async (text) => void (await ChatMessage.create({ content: text })), content);
const rewriteLast = (page: Page, content: string) =>
  page.evaluate(async (text) => void (await game.messages.contents.at(-1).update({ content: text })), content);

test("the sidebar starts closed and shows one tab, and the chat input goes where the log is", async ({ table }) => {
  const gm = await table.open("gm", { sidebar: "closed" });
  const shown = gm.locator("#sidebar-content > :visible");
  await expect(gm.locator("#ui-left, #ui-middle #ui-bottom #hotbar, #ui-right #sidebar")).toHaveCount(3);
  await expect(shown).toHaveCount(0);
  for (const [tab, home] of [
    ["chat", "#chat"],
    ["combat", "#chat-notifications"],
  ] as const) {
    await showTab(gm, tab);
    await expect(shown).toHaveId(tab);
    expect((await shown.boundingBox())!.width).toBe(300);
    await expect(gm.locator(`${home} #chat-message`)).toBeVisible();
  }
  const popout = await popOut(gm, "chat");
  await say(gm, "hello");
  await expect(popout.locator(".chat-message")).toContainText("hello");
  await popout.locator("[data-action=close]").click();
  await expect(gm.locator("#chat-notifications #chat-message")).toBeVisible();
});

test("a new message floats for 5 seconds on a wide window, and an update never does", async ({ table }) => {
  const wide = await table.open("gm", { sidebar: "combat", viewport: DESKTOP });
  const narrow = await table.open("p1", { sidebar: "combat", viewport: { width: 1512, height: 982 } });
  const floating = (page: Page) => page.locator("#chat-notifications .chat-message");
  for (const seat of [wide, narrow]) await seat.clock.install({ time: 0 });
  for (const seat of [wide, narrow]) await seat.clock.pauseAt(60_000);
  await post(wide, "first");
  await expect(floating(wide)).toContainText("first");
  await expect(narrow.locator(".notification-pip.active")).toBeVisible();
  await expect(floating(narrow)).toHaveCount(0);
  await wide.clock.runFor(4999);
  await rewriteLast(wide, "second");
  await expect(floating(wide)).toContainText("second");
  await wide.clock.runFor(1);
  await expect(floating(wide)).toHaveCount(0);
  await rewriteLast(wide, "third");
  await expect(wide.locator("#chat .chat-message")).toContainText("third");
  await expect(floating(wide)).toHaveCount(0);
});

test("the log follows a new message, but not one that grows", async ({ table }) => {
  const gm = await table.open("gm", { sidebar: "chat" });
  const lines = "<p>line</p>".repeat(60);
  await post(gm, `${lines}<p>posted</p>`);
  await expect(gm.getByText("posted")).toBeInViewport();
  await rewriteLast(gm, `${lines}${lines}<p>grown</p>`);
  await expect(gm.getByText("grown")).toBeAttached();
  await expect(gm.getByText("grown")).not.toBeInViewport();
});

test("one exception loses the tracker until a reload", async ({ table }) => {
  const gm = await table.open("gm");
  table.expectError(/Cannot use 'in' operator/);
  await gm.evaluate(async () => void (await (await Combat.create({})).update({ round: 1 })));
  await expect(gm.locator("#combat > *")).toHaveCount(0);
  await gm.evaluate(async () => void (await ui.combat.render({ force: true })));
  await expect(gm.locator("#combat > *")).toHaveCount(0);
  await expect(gm.evaluate(() => ui.combat.hoverCombatant(game.combat.combatant, true))).rejects.toThrow("null");
});

test("whispers and private rolls reach only their readers @both", async ({ table }) => {
  const seats = [];
  for (const seat of ["gm", "p1", "p2"] as const) seats.push(await table.open(seat, { lang: "en", sidebar: "chat" }));
  const [, p1] = seats;
  await queueDice(p1, [20, 17], [20, 18], [20, 19]);
  for (const text of [
    "/w GM psst",
    "/W [pl2, GM] both of you",
    "/gmroll 1d20",
    "/blindroll 1d20 # trap?",
    "/sr 1d20",
  ]) {
    const before = await p1.locator("#chat .chat-message").count();
    await say(p1, text);
    await expect(p1.locator("#chat .chat-message")).toHaveCount(before + 1);
  }
  const read = [
    ["psst", "both of you", /17$/, /18$/, "????"],
    ["psst", "both of you", /17$/, "????", /19$/],
    ["both of you", "????", "????", "????"],
  ];
  for (const [index, seat] of seats.entries())
    await expect(seat.locator("#chat .message-content")).toContainText(read[index]);
  await expect(seats[2].locator("#chat .message-content")).toHaveCount(4);
  await expect(seats[0].locator("#chat .flavor-text").first()).toHaveText("trap?");

  await say(p1, "/w Nobody hello");
  await told(p1, "Nobody here is called Nobody.");
  await expect(p1.locator("#chat-message")).toHaveValue("/w Nobody hello");
});

test("the dice double can be slow or never finish, and holds its dice in a hidden tab", async ({ table }) => {
  const slow = await table.open("gm", { dsn: "slow", sidebar: "chat" });
  const stuck = await table.open("p1", { dsn: "stuck", sidebar: "chat" });
  const hidden = await table.open("p2", { dsn: 1, sidebar: "chat" });
  await setHidden(hidden, true);
  await say(slow, "/r 1d6");
  await expect(slow.locator("#chat .dice-total")).toBeVisible();
  for (const seat of [stuck, hidden]) {
    expect(await animatedDice(seat)).toHaveLength(1);
    await expect(seat.locator("#chat .dice-total")).toBeHidden();
  }
  await setHidden(hidden, false);
  await expect(hidden.locator("#chat .dice-total")).toBeVisible();
});
