import { gmTool } from "./play";
import { watchErrors } from "./seat-errors";
import { expect, ready, test } from "./table";

const TEMPLATE = "**/notice.hbs";

test("a reload that cuts a template's download short is no error, but a download that fails is", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "closed" });
  const causeNotice = () => gmTool(gm, "Orc", "Deal damage", { Amount: "2" });
  const errors: string[] = [];
  await watchErrors(p1, (error) => errors.push(error));

  await p1.route(TEMPLATE, () => undefined);
  await Promise.all([p1.waitForRequest(TEMPLATE), causeNotice()]);
  // A second download, whose failure nobody catches.
  await Promise.all([p1.waitForRequest(TEMPLATE), p1.evaluate(() => void fetch("uncaught/notice.hbs"))]);
  await p1.reload();
  await ready(p1);
  expect(errors).toEqual([]);

  table.expectError(/Failed to load resource/);
  table.expectError(/Failed to fetch/);
  await p1.route(TEMPLATE, (route) => route.abort());
  await causeNotice();
  await expect(p1.locator("#senretsu-results .sr-failed")).toBeVisible();
});

test("any other error of a page that is leaving counts", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0 });
  table.expectError(/a fault on the way out/);
  await gm.evaluate(() => addEventListener("pagehide", () => console.error(new TypeError("a fault on the way out"))));
  await gm.reload();
  await ready(gm);
});
