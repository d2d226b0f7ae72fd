import type { Locator, Page } from "@playwright/test";
import { GAMES } from "./games";
import { openParty } from "./party";
import { dialog, lastCard, picker, tracker } from "./play";
import { chatLog, expect, LAPTOP, queueDice, test } from "./table";

declare const game: any, Item: any;

/** 200 characters, the most that a text field takes. The first half has no place to break a line. */
const LONG = "Wolfeschlegelsteinha".repeat(5) + "寿限無五劫の擦り切れ".repeat(10);

/** The controls under `root` that are squeezed, off to the side, or cut off where no scrolling reaches them. */
function misplacedIn(root: Element): string[] {
  const isMisplaced = (control: Element): boolean => {
    const box = control.getBoundingClientRect();
    if (box.width < 12 || box.height > 130) return true;
    let scrolls = false;
    for (let outer = control.parentElement; outer && root.contains(outer); outer = outer.parentElement) {
      const { left, right, bottom } = outer.getBoundingClientRect();
      const { overflowY } = getComputedStyle(outer);
      if (overflowY === "visible" && outer !== root) continue;
      if (box.left < left - 1 || box.right > right + 1) return true;
      if (overflowY === "auto" && outer.clientHeight < 60 && outer.scrollHeight > outer.clientHeight) return true;
      scrolls ||= overflowY === "auto";
      if (!scrolls && box.bottom > bottom + 1) return true;
    }
    return false;
  };
  return [...root.querySelectorAll("button, input, select, summary")]
    .filter((control) => control.checkVisibility() && isMisplaced(control))
    .map((control) => control.outerHTML.replace(/\s+/g, " ").slice(0, 110));
}

async function expectRoom(root: Locator, what: string) {
  await expect(root.locator(".senretsu").first()).toBeVisible();
  expect.soft(await root.evaluate(misplacedIn), what).toEqual([]);
}

async function expectRoomAndClose(root: Locator, what: string) {
  await expectRoom(root, what);
  await root.locator("[data-action=close]").click();
}

function lengthenNames(gm: Page, id: string) {
  return gm.evaluate(
    async ([name, type]) => {
      const condition = { id: "own-long", name, img: "systems/senretsu/icons/status-up.svg", modifiers: [] };
      const conditions = [{ ...condition, rounds: 0, dice: 0, sides: 6, damage: 0 }];
      await game.settings.set("senretsu", "conditions", JSON.stringify(conditions));
      for (const actor of game.actors.contents) {
        const rows = [{ id: "row", name, value: 3, max: 5 }];
        await actor.update({ name, system: { counters: rows, ownSkills: rows, affinities: [{ element: name }] } });
        await actor.updateEmbeddedDocuments(
          "Item",
          actor.items.map(({ id: _id }: any) => ({ _id, name })),
        );
      }
      await game.combat.updateEmbeddedDocuments(
        "Combatant",
        game.combat.combatants.map(({ id: _id }: any) => ({ _id, name })),
      );
      await game.combat.combatant.actor.toggleStatusEffect("own-long");
      await Item.create({ name, type, system: { monsters: [{ name, uuid: "Actor.gone" }] } });
    },
    [LONG, `${id}Encounter`],
  );
}

for (const { game: id, dice, tag } of GAMES) {
  test(`${id}: very long names push no control out of view ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game: id, lang: "ja", viewport: LAPTOP });
    await lengthenNames(gm, id);
    const player = await table.open("p1", { lang: "ja", viewport: LAPTOP });
    await expectRoom(tracker(player), "tracker");
    await expect.soft(tracker(player).locator(".sr-offer.main").first()).toBeInViewport({ ratio: 1 });

    await player.evaluate(() => void game.user.character.sheet.render({ force: true }));
    const sheet = player.locator(".senretsu-actor");
    await expectRoom(sheet, "sheet");
    await sheet.locator("[data-action=toggleEditing]").click();
    await expect(sheet.locator(".editing")).toBeVisible();
    await sheet.locator("[data-action=tab][data-tab=details]").click();
    await expectRoom(sheet, "sheet details");
    for (const opener of ["[data-action=editStatuses]", "[data-offer=adjust]", "[data-action=deleteRow]"]) {
      await sheet.locator(opener).first().click();
      await expectRoomAndClose(dialog(player), opener);
    }
    await sheet.locator("[data-action=close]").click();

    await tracker(player).locator(".sr-offer.main").first().click();
    await expect.soft(tracker(player).locator("[data-action=stopAiming]")).toBeInViewport({ ratio: 1 });
    await expectRoom(tracker(player), "aiming");
    await queueDice(gm, ...dice);
    await tracker(player).locator(".sr-chip.legal").last().click();
    await expect(lastCard(gm).locator(".sr-who")).toContainText("→");
    await expectRoom(chatLog(gm).locator(".chat-message").last(), "card");
    await expectRoom(tracker(gm), "tracker of the GM");
    await expect
      .soft(tracker(gm).locator(".sr-commands :is(.sr-answers button, .sr-offer.main)").first())
      .toBeInViewport({ ratio: 1 });

    const party = await openParty(gm);
    await expect.soft(party.locator("[data-action=wrapUp]")).toBeInViewport({ ratio: 1 });
    await expectRoomAndClose(party, "party");
    await tracker(gm).locator("[data-action=rehearse]").click();
    await expect(gm.locator(".sr-verdict")).toBeVisible();
    await expectRoomAndClose(gm.locator("#senretsu-rehearsal"), "rehearsal");
    await tracker(gm).locator("[data-action=addFighters]").click();
    await expectRoomAndClose(picker(gm), "add fighters");
    await gm.evaluate(() => void game.items.contents.at(-1).sheet.render({ force: true }));
    await expectRoomAndClose(gm.locator(".senretsu-item"), "saved encounter");
    await gm.evaluate(() => void new (game.settings.menus.get("senretsu.conditionsEditor").type)().render(true));
    await expectRoomAndClose(gm.locator("#senretsu-conditions"), "conditions");
  });
}
