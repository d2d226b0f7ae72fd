import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { latestFormat, MIGRATIONS, upgrade } from "../../src/foundry/core/formats";

async function events(stored: number, failing = 0) {
  const log: string[] = [];
  const step = (to: number) => ({
    to,
    run: async () => (to === failing ? Promise.reject(new Error("cut off")) : void log.push(`run ${to}`)),
  });
  await upgrade(stored, [step(2), step(3)], async (format) => log.push(`save ${format}`)).catch(() =>
    log.push("failed"),
  );
  return log;
}

it.each([
  [0, ["save 3"]],
  [1, ["run 2", "save 2", "run 3", "save 3"]],
  [2, ["run 3", "save 3"]],
  [3, []],
  [4, []],
])("upgrades a world of format %i", async (stored, expected) => expect(await events(stored)).toEqual(expected));

it("keeps the last format that was reached when a step fails", async () => {
  expect(await events(1, 3)).toEqual(["run 2", "save 2", "failed"]);
});

it("has a stored world for every format", () => {
  const formats = Array.from({ length: latestFormat(MIGRATIONS) }, (_, i) => `tests/worlds/format-${i + 1}.json`);
  expect(formats.filter((file) => !existsSync(file))).toEqual([]);
});
