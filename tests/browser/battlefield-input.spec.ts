import type { Page } from "@playwright/test";
import { choose, command, field, figure, inHand, question, rank, takeInHand } from "./battlefield";
import { d100s, d6s, expectHp, setUp, withActor, withFight } from "./play";
import { drag, expect, LAPTOP, PHONE, queueDice, test } from "./table";

const SEAT = { battlefield: true, viewport: LAPTOP, lang: "en" } as const;

const face = (page: Page, name: string) => figure(page, name).getByRole("button");
const caught = (page: Page) => field(page).locator(".sr-figure.caught .sr-name");

const passUntil = (gm: Page, name: string) =>
  withFight(
    gm,
    async (combat, senretsu, wanted) => {
      while (combat.combatant.name !== wanted)
        await senretsu.act(combat, { type: "pass", fighter: combat.combatant.id });
    },
    name,
  );

test("the keyboard alone attacks, and is led from command to target to command", async ({ table }) => {
  const gm = await table.open("gm", { ...SEAT, game: "d100" });
  const p1 = await table.open("p1", SEAT);
  await expect(field(p1).locator(".sr-turn")).toHaveText("Your turn: Aoi");
  await p1.locator("#chat-message").pressSequentially("1");
  await expect(p1.locator("#chat-message")).toHaveValue("1");
  await p1.locator("#chat-message").blur();

  await p1.keyboard.press("1");
  const first = field(p1).locator('.sr-face[aria-keyshortcuts="1"]');
  await expect(first).toBeFocused();
  await p1.keyboard.press("Escape");
  await expect(command(p1, "Longsword")).toBeFocused();
  await p1.keyboard.press("Enter");
  await expect(first).toBeFocused();
  await p1.keyboard.press("ArrowRight");
  await expect(field(p1).locator(".sr-figure.party .sr-face:focus")).toHaveCount(1);

  await queueDice(gm, ...d100s(60, 10, 45, 42));
  await p1.keyboard.press((await face(p1, "Orc").getAttribute("aria-keyshortcuts"))!);
  await expectHp(gm, "Orc", 21);
  await expect(inHand(p1)).toHaveText("Hayate");
  await expect(command(p1, "Short bow")).toBeFocused();
  await expect(face(p1, "Aoi")).toHaveAccessibleName(/Aoi.*HP 26\/26.*Party Front.*is engaged with/);
});

test("a question takes the bar of those who can answer it, and can be put off", async ({ table }) => {
  const gm = await table.open("gm", { ...SEAT, game: "d6" });
  const p1 = await table.open("p1", SEAT);
  await command(p1, "Ordinary weapon").click();
  await queueDice(gm, ...d6s(2, 5, 6));
  await figure(p1, "Golem").click();
  await expect(question(gm)).toContainText("Golem may react");
  await expect(field(p1).locator(".sr-moment")).toContainText("Waiting for Golem");
  await expect(question(p1)).toHaveCount(0);
  await expect(face(p1, "Ren")).toHaveAccessibleName(/Ren goes for Golem/);

  await question(gm).getByRole("button", { name: "Later" }).click();
  await takeInHand(gm, "Goblin");
  await field(gm).getByRole("button", { name: "Answer", exact: true }).click();
  await expect(question(gm)).toBeVisible();
  await gm.keyboard.press("1");
  await expectHp(gm, "Golem", 14);
});

test("an area shows whom it will catch, under the pointer and at a first tap", async ({ table }) => {
  const gm = await table.open("gm", { ...SEAT, game: "d100" });
  const phone = await table.open("p2", { ...SEAT, viewport: PHONE, touch: true });
  await drag(figure(gm, "Shaman"), rank(gm, "foes", "back"));
  await expect(figure(gm, "Shaman")).toHaveAttribute("data-rank", "back");
  await passUntil(gm, "Shion");
  const spell = await withActor(gm, "Shion", (actor) => actor.items.find((item: any) => item.system.area).name);
  await command(gm, spell).click();
  await figure(gm, "Shaman").hover();
  await expect(caught(gm)).toHaveText(["Shaman"]);
  await expect(figure(gm, "Shaman").locator(".sr-chances")).toContainText(/\d+%/);
  await figure(gm, "Orc").hover();
  await expect(caught(gm)).toHaveText(["Goblin", "Orc", "Wolf"]);
  await expect(field(gm).locator(".sr-caught")).toHaveText(/^Catches \w+, \w+, \w+$/);

  await command(phone, spell).tap();
  await face(phone, "Shaman").focus();
  await expect(caught(phone)).toHaveText(["Shaman"]);
  await expect(field(phone).locator(".sr-chances")).toHaveCount(0);
  await figure(phone, "Orc").tap();
  await expect(field(phone).locator(".sr-caught")).toContainText("Tap again");
  await figure(phone, "Orc").tap();
  await expect(figure(gm, "Shion")).toHaveClass(/spent/);
});

test("a player's drag shows what the move costs, and then makes it", async ({ table }) => {
  const gm = await table.open("gm", { ...SEAT, game: "d100" });
  const p1 = await table.open("p1", SEAT);
  const middle = rank(p1, "party", "middle");
  await drag(figure(p1, "Aoi"), figure(p1, "Hayate"), () =>
    expect(middle).toHaveAttribute("data-preview", /3 m.*evasion −20/),
  );
  await expect(figure(gm, "Aoi")).toHaveAttribute("data-rank", "middle");
  await expect(figure(gm, "Aoi")).toHaveClass(/spent/);
  await expect(figure(p1, "Orc")).not.toHaveAttribute("draggable");
});

test("focus, hover, an open menu, a press and an animation survive another seat's write", async ({ table }) => {
  const gm = await table.open("gm", { ...SEAT, game: "d100" });
  const p1 = await table.open("p1", SEAT);
  let hp = 20;
  const write = async () => {
    await setUp(gm, "Aoi", { system: { hp: { value: --hp } } });
    await expect(figure(p1, "Aoi")).toContainText(`${hp}/26`);
  };
  await field(p1).locator("[data-keep='more/summary']").click();
  const body = figure(p1, "Aoi").locator(".sr-body");
  await body.evaluate((element) => void element.animate({ opacity: [1, 0.9] }, { duration: 1e7, id: "running" }));
  await face(p1, "Aoi").focus();
  await figure(p1, "Aoi").hover();
  await write();
  await expect(face(p1, "Aoi")).toBeFocused();
  await expect(field(p1).locator("details[data-keep=more]")).toHaveAttribute("open");
  expect(await body.evaluate((each) => [each.getAnimations()[0]?.id, each.matches(".sr-figure:hover *")])).toEqual([
    "running",
    true,
  ]);

  await field(p1).locator("[data-keep='more/summary']").click();
  await command(p1, "Longsword").hover();
  await p1.mouse.down();
  await write();
  await p1.mouse.up();
  await expect(field(p1).locator(".sr-aim")).toBeVisible();
});

test("a press that outlasts the turn does not act for the next fighter", async ({ table }) => {
  const gm = await table.open("gm", { ...SEAT, game: "d100" });
  const p1 = await table.open("p1", SEAT);
  await command(p1, "Do nothing").hover();
  await p1.mouse.down();
  await choose(gm, "menu", "Skip this turn");
  await expect(inHand(p1)).toHaveText("Hayate");
  await p1.mouse.up();
  await command(p1, "Short bow").click();
  await expect(figure(p1, "Orc")).toHaveClass(/legal/);
  await expect(figure(gm, "Hayate")).toHaveClass(/\bup\b/);
});

test("a name is text on a figure", async ({ table }) => {
  const gm = await table.open("gm", { ...SEAT, game: "d100" });
  const name = "<img src=x onerror=alert(1)>";
  await withFight(gm, (combat, _, to) => combat.combatants.getName("Aoi").update({ name: to }).then(Boolean), name);
  await expect(figure(gm, name).locator(".sr-name")).toHaveText(name);
  await expect(field(gm).locator("img[src=x]")).toHaveCount(0);
});
