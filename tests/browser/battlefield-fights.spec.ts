import type { Locator, Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { choose, command, field, figure, figures, inHand, question, rank, takeInHand } from "./battlefield";
import { cards, dialog, hpOf, setUp, submit, withFight } from "./play";
import { Quiet } from "./random/quiet";
import { drag, expect, LAPTOP, notifications, PHONE, type Table, test } from "./table";

declare const CONFIG: any;

const MOST_STEPS = 150;

/** Sure blows and frail monsters keep a fight short. */
const QUICK_FIGHT = {
  d100Character: { stats: { dexterity: 90, knowledge: 60 } },
  d100Monster: { hp: { value: 1 } },
  d6Character: {},
  d6Monster: { hp: { value: 5 } },
};

/** One user, who taps or clicks, and never leaves the battlefield. */
class Seat {
  actions = 0;
  answers = 0;

  constructor(
    readonly page: Page,
    private readonly isPhone = false,
  ) {}

  press = (control: Locator) => (this.isPhone ? control.tap() : control.click());
  find = (selector: string) => field(this.page).locator(selector);
  has = async (selector: string) => (await this.find(selector).count()) > 0;

  async answer() {
    await expect(question(this.page).first()).toBeVisible();
    const buttons = question(this.page).locator(".sr-answers").first().locator("button");
    // The GM's monsters take every blow, and so keep their actions to strike back.
    await this.press(this.isPhone ? buttons.last() : buttons.first());
    this.answers++;
  }

  /** The first command that can be taken, at one of the foes that stand, and best at one who can still react. */
  async act(quiet: Quiet) {
    this.actions++;
    const usable = ".sr-command:not([aria-disabled])";
    const attacks = `${usable}:is([data-offer^=attack], [data-offer^=spell], [data-offer=carryOut])`;
    const idle = `${usable}:is([data-offer=pass], [data-offer=move])`;
    await this.press((await this.has(attacks)) ? this.find(attacks).first() : this.find(idle).last());
    await quiet.reached();
    if (!(await this.has(".sr-aim"))) return;
    for (const kind of [":not(.fallen, .spent)", ":not(.fallen)", ""]) {
      const targets = await this.find(`.sr-figure.legal${kind}`).all();
      if (targets.length > 0) return this.press(targets[(this.actions + (this.isPhone ? 1 : 0)) % targets.length]!);
    }
  }
}

async function seatEveryone(table: Table, game: "d100" | "d6") {
  const screen = { battlefield: true, viewport: LAPTOP };
  const gm = new Seat(await table.open("gm", { ...screen, game, lang: "en" }));
  const laptop = new Seat(await table.open("p1", { ...screen, lang: "en", theme: "dark" }));
  const phone = new Seat(await table.open("p2", { ...screen, lang: "ja", viewport: PHONE, touch: true }), true);
  const pages = [gm, laptop, phone].map(({ page }) => page);
  const quiet = new Quiet(pages);
  for (const page of pages) {
    await expect(figures(page)).toHaveCount(8);
    await quiet.watch(page);
  }
  await gm.page.evaluate((state) => {
    CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }, 20_261_229);
  await withFight(
    gm.page,
    async (combat, _, changes) => {
      for (const { actor } of combat.combatants) await actor.update({ system: changes[actor.type] });
    },
    QUICK_FIGHT,
  );
  await choose(gm.page, "menu", "Undo the last action");
  await expect(gm.find(".sr-round")).toHaveText("Setting up");
  return { gm, laptop, phone, quiet };
}

type Seats = Awaited<ReturnType<typeof seatEveryone>>;

/** Players go first wherever both could, so that the GM does only what is the GM's. */
async function takeOneStep({ gm, laptop, phone, quiet }: Seats) {
  for (const seat of [phone, laptop, gm]) {
    if (await dialog(seat.page).isVisible()) return dialog(seat.page).locator("footer button").first().click();
  }
  for (const seat of [phone, laptop, gm]) if (await seat.has(".sr-question")) return seat.answer();
  for (const seat of [phone, laptop]) if (await seat.has(".sr-turn > span")) return seat.act(quiet);
  return (await gm.has(".sr-sky .primary")) ? gm.press(gm.find(".sr-sky .primary").first()) : gm.act(quiet);
}

async function fightToTheEnd(seats: Seats) {
  const { gm, laptop, phone, quiet } = seats;
  await command(gm.page, "Begin the fight").click();
  for (let step = 0; ; step++) {
    await quiet.reached();
    if (await gm.has(".sr-sky [data-offer=end]")) break;
    expect(step, "steps of the fight").toBeLessThan(MOST_STEPS);
    await takeOneStep(seats);
  }
  for (const { page, actions } of [gm, laptop, phone]) {
    expect(actions).toBeGreaterThan(0);
    await expect(field(page).locator(".sr-figure.foes.fallen")).toHaveCount(4);
  }
  await gm.press(gm.find(".sr-sky [data-offer=end]"));
  await expect(phone.find(".sr-round")).toHaveText("戦闘終了");
}

async function dealDamage(gm: Page, name: string, amount: number) {
  await takeInHand(gm, name);
  await choose(gm, "gm", "Deal damage");
  await submit(gm, { Amount: String(amount) });
}

async function packUp({ gm, laptop, phone }: Seats) {
  for (const { page } of [laptop, phone]) {
    await expectNoViolations(page, "#senretsu-battlefield");
    expect((await notifications(page)).filter(({ type }) => type !== "info")).toEqual([]);
  }
  await gm.press(gm.find("[data-keep=leave]"));
  await dialog(gm.page).locator("[data-action=yes]").click();
  for (const { page } of [gm, laptop, phone]) await expect(field(page)).toHaveCount(0);
}

test("a whole d100 fight, with declarations, on the battlefield alone @both", async ({ table }) => {
  const seats = await seatEveryone(table, "d100");
  const { gm, laptop, phone } = seats;
  await command(gm.page, "Use declarations").click();
  await drag(figure(gm.page, "Shaman"), rank(gm.page, "foes", "front"));
  await expect(figure(laptop.page, "Shaman")).toHaveAttribute("data-rank", "front");
  await figure(phone.page, "Shion").tap();
  await expect(inHand(phone.page)).toHaveText("Shion");
  await command(phone.page, "配置を変える").tap();
  await submit(phone.page, { 列: "中列" });
  await expect(figure(gm.page, "Shion")).toHaveAttribute("data-rank", "middle");

  await fightToTheEnd(seats);

  await setUp(gm.page, "Aoi", { system: { hp: { value: 1 } } });
  await gm.page.evaluate("practice.dice.push([100, 50])");
  await dealDamage(gm.page, "Aoi", 1);
  await laptop.answer();
  await expect(figure(phone.page, "Aoi")).toContainText("気絶");
  await figure(phone.page, "Koharu").tap();
  await command(phone.page, "応急手当").tap();
  await phone.find(".sr-figure.legal").tap();
  await expect(cards(gm.page).last()).toContainText("First aid");
  await expect(figure(laptop.page, "Aoi")).not.toHaveClass(/fallen/);
  await packUp(seats);
});

test("a whole d6 fight, with reactions, on the battlefield alone @both", async ({ table }) => {
  const seats = await seatEveryone(table, "d6");
  const { gm, laptop, phone } = seats;
  await drag(figure(laptop.page, "Gou"), rank(laptop.page, "party", "back"));
  await expect(figure(gm.page, "Gou")).toHaveAttribute("data-rank", "back");
  await takeInHand(gm.page, "Mio");
  await choose(gm.page, "gm", "Place");
  await submit(gm.page, { Rank: "Front" });
  await expect(figure(phone.page, "Mio")).toHaveAttribute("data-rank", "front");

  await fightToTheEnd(seats);
  expect(gm.answers).toBeGreaterThan(0);
  expect(laptop.answers + phone.answers).toBeGreaterThan(0);

  for (const name of ["Gou", "Suzu"]) await setUp(gm.page, name, { system: { hp: { value: 9 } } });
  await dealDamage(gm.page, "Gou", 4);
  await expect(figure(phone.page, "Gou")).toContainText("5/");
  await figure(phone.page, "Suzu").tap();
  await command(phone.page, "応急手当").tap();
  await expect(figure(phone.page, "Gou")).toHaveClass(/legal/);
  await gm.page.evaluate("practice.dice.push([6, 2])");
  await figure(phone.page, "Gou").tap();
  await expect.poll(() => hpOf(gm.page, "Gou")).toBeGreaterThan(5);
  await packUp(seats);
});
