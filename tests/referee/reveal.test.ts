import { describe, expect, it } from "vitest";
import { readReceipt } from "../../src/referee/stored";
import type { MemoryStore } from "../../tools/soak/memory-store";
import { held, owner, startedTable } from "./table";

const newest = (store: MemoryStore) => [...store.cards.values()].at(-1)!.receipt!;
const offersIn = (store: MemoryStore) =>
  newest(store).lines.flatMap((line) =>
    line.type === "note" && line.offer ? [[line.offer, line.who, line.gmOnly]] : [],
  );

async function tableWith(game: "d100" | "d6", monster: string) {
  const table = await startedTable(game);
  Object.assign(table.fighter(monster), { kind: "Actor.m", revealed: {} });
  return { ...table, revealed: () => held({ statuses: table.fighter(monster).revealed }) };
}

describe.each([
  ["d100", "Orc", "Aoi"],
  ["d6", "Golem", "Ren"],
] as const)("C9 in the %s game", (game, monster, hero) => {
  const reveal = (aspects: object) => ({ type: "reveal", targets: [monster], ...aspects });

  it("C9: each aspect is revealed and taken back on its own, and either is undone", async () => {
    const { act, send, revealed } = await tableWith(game, monster);
    const first = await act(reveal({ weaknesses: true, numbers: true }));
    expect(revealed()).toEqual(["weaknesses Actor.m", "numbers Actor.m"]);
    const second = await act(reveal({ talents: true, numbers: false }));
    expect(revealed()).toEqual(["weaknesses Actor.m", "talents Actor.m"]);
    await send({ kind: "undo", card: second.id });
    expect(revealed()).toEqual(["weaknesses Actor.m", "numbers Actor.m"]);
    await send({ kind: "undo", card: first.id });
    expect(revealed()).toEqual([]);
  });

  it("C9: the card holds only what is revealed, and can be read back", async () => {
    const { act, store } = await tableWith(game, monster);
    await act(reveal({ talents: true, numbers: true }));
    const { lines } = readReceipt(JSON.stringify(newest(store)))!;
    const aspects = lines.flatMap((line) => (line.type === "note" && line.fact?.aspect) || []);
    expect(new Set(aspects)).toEqual(new Set(["talents", "numbers"]));
  });

  it("C9: only the GM reveals, only of a monster, and not nothing", async () => {
    const { act } = await tableWith(game, monster);
    expect((await act(reveal({ numbers: true }), [], owner(hero))).refused).toBe("gmOnly");
    expect((await act(reveal({ numbers: true, targets: [hero] }))).refused).toBe("notAMonster");
    expect((await act(reveal({ numbers: false }))).refused).toBe("nothingToReveal");
  });
});

describe("the card of a look at a monster", () => {
  it.each([
    ["knowledge", 90, [["reveal", "Orc", true]]],
    ["knowledge", 6, []],
    ["strength", 90, []],
  ])("C9: a %s check of %i on it offers %j", async (stat, face, offers) => {
    const { act, store, revealed } = await tableWith("d100", "Orc");
    await act({ type: "check", fighter: "Aoi", stat, targets: ["Orc"] }, [face], owner("Aoi"));
    expect(offersIn(store)).toEqual(offers);
    expect(revealed()).toEqual([]);
  });

  it.each([
    [2, [["reveal", "Golem", true]]],
    [6, []],
  ])("C9: observing it with a %i offers %j", async (face, offers) => {
    const { act, store } = await tableWith("d6", "Golem");
    await act({ type: "standing", targets: ["Golem"], answer: "take" });
    await act({ type: "skill", fighter: "Ren", purpose: "observe", skill: "insight", targets: ["Golem"] }, [face]);
    expect(offersIn(store)).toEqual(offers);
  });
});
