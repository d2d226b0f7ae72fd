import { expect, test } from "vitest";
import { act, duel } from "./build";

test("a setting of the encounter that is not named keeps its value", () => {
  const { fight } = duel();
  act(fight, { type: "configure", noEscape: true });
  act(fight, { type: "configure", surprised: "foes" });
  expect(fight.encounter).toMatchObject({ noEscape: true, surprised: "foes" });
  act(fight, { type: "configure", noEscape: false });
  expect(fight.encounter).toMatchObject({ noEscape: false, surprised: "foes" });
});
