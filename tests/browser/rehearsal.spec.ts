import { expectNoViolations } from "./axe";
import { tracker } from "./play";
import { expect, ready, showTab, test } from "./table";

test("the GM rehearses the present and a saved encounter under a route prefix, and nothing is written", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  // From here on the system's files are found only under the prefix.
  await gm.context().route(/\/systems\/|\/games\/ours\//, (route) => {
    const url = route.request().url();
    return url.includes("/games/ours/") ? route.continue({ url: url.replace("/games/ours/", "/") }) : route.abort();
  });
  const writer = () => gm.evaluate<string>('game.settings.get("senretsu", "writer")');
  const formerTab = await writer();
  await gm.goto(`./games/ours/${new URL(gm.url()).search}`);
  await ready(gm);
  await expect.poll(writer).not.toBe(formerTab);
  await showTab(gm, "combat");
  const sheetId = await gm.evaluate(async () => {
    const { game, Item } = window as any;
    const fighters = await game.packs.get("senretsu.d100-fighters-en").getDocuments();
    const listed = (name: string, reserve: boolean) => {
      const { uuid } = fighters.find((each: any) => each.name === name);
      return { uuid, name, count: 1, rank: "front", reserve };
    };
    const system = { declarations: false, monsters: [listed("Goblin", false), listed("Orc", true)] };
    return (await Item.create({ name: "<b>Ambush</b>", type: "d100Encounter", system })).id;
  });
  const [writes, world] = [await table.roundTrips(), await table.dump()];
  const app = gm.locator(".sr-rehearsal");
  const status = app.getByRole("status");

  const worker = gm.waitForEvent("worker");
  await tracker(gm).getByRole("button", { name: "Rehearse" }).click();
  expect((await worker).url()).toMatch(/\/games\/ours\/systems\/senretsu\/rehearsal-worker-.+\.js$/);
  await expect(app.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await app.getByRole("button", { name: "Cancel" }).click();
  await expect(status).toContainText("Cancelled. Fights played:");
  await expect(app.getByRole("checkbox")).toHaveCount(4);
  await expect(app.locator(".sr-risks tbody th")).toHaveText(["Aoi", "Hayate", "Koharu", "Shion"]);

  await gm.evaluate(
    async (id) => void (await (window as any).game.items.get(id).sheet.render({ force: true })),
    sheetId,
  );
  await gm.locator(".sr-encounter").getByRole("button", { name: "Rehearse" }).dispatchEvent("click");
  await expect(app.locator(".sr-name")).toHaveText("<b>Ambush</b>");
  await expect(status).toHaveText("Played 10,000 fights. The party wins 100% of them.");
  await expect(app.getByRole("checkbox", { name: "Orc" })).not.toBeChecked();

  await app.getByLabel("Seed").fill("abc");
  await app.getByLabel("Seed").press("Enter");
  await expect(status).toContainText("Seed");
  await app.getByLabel("Seed").fill("７");
  await app.getByRole("checkbox", { name: "Goblin" }).uncheck();
  await expect(status).toContainText("There are no foes.");
  await app.getByRole("combobox").selectOption({ label: "Goblin" });
  await app.getByRole("button", { name: "Add and run" }).click();
  await expect(app.getByRole("checkbox", { name: "Goblin B" })).toBeChecked();
  await expect(app.locator(".sr-comparison")).toContainText("±0 points against the previous run (100%)");

  await expectNoViolations(gm, ".sr-rehearsal");
  expect([await table.roundTrips(), await table.dump()]).toEqual([writes, world]);

  const player = await table.open("p1", { lang: "en" });
  await expect(tracker(player).locator(".sr-chip")).toHaveCount(8);
  await expect(tracker(player).getByRole("button", { name: "Rehearse" })).toHaveCount(0);
});
