import { describe, expect, it } from "vitest";
import { cardView } from "../../src/view/cards/card";
import { cardLines } from "../../src/view/cards/text";
import { isBackstage } from "../../src/view/cards/secrets";
import type { MemoryStore } from "../../tools/soak/memory-store";
import { owner, slash, startedTable, sword } from "./table";

describe("a hidden fighter who takes no action", () => {
  const player = {
    isGM: false,
    owns: () => false,
    openNumbers: false,
    t: (key: string, data = {}) => `${key}${JSON.stringify(data)}`,
  };
  const newest = (store: MemoryStore) => [...store.cards.values()].at(-1)!.receipt!;
  const seen = (store: MemoryStore) => JSON.stringify(cardView(newest(store), "done", player));

  it("is not mentioned when an area catches it", async () => {
    const { store, act, fighter } = await startedTable("d100");
    fighter("Wolf").hidden = true;
    await act(
      { type: "act", fighter: "Shion", activity: "spell", item: "Fire burst", targets: ["Orc"], force: true },
      [90],
    );
    expect(fighter("Wolf").pools.hp).toBeLessThan(12);
    expect(seen(store)).toContain("Goblin");
    expect(seen(store)).not.toMatch(/Wolf|someone/);
  });

  it("is not waited for by name or in number", async () => {
    const { store, act, send, fighter } = await startedTable("d6");
    const waitingFor = () => cardView(newest(store), "waiting", player).prompts!.waitingFor;
    fighter("Goblin").hidden = fighter("Giant bat").hidden = true;
    fighter("Ren").statBlock.attacks.find(({ id }: any) => id === "Sword").range = "area";
    const { id } = await act(sword, [2, 2, 3, 6, 1]);
    expect(newest(store).prompts.map(({ who }) => who)).toEqual(["Goblin", "Giant bat", "Golem"]);
    expect(waitingFor()).toBe('Card.waitingFor{"names":"Golem"}');
    await send({ kind: "answer", card: id, answers: { "reaction/Golem": "take" } });
    expect(waitingFor()).toBe("Card.waitingForGm{}");
  });

  it("is not given away by the ally that it ties with, or by the GM's upkeep", async () => {
    const { store, act, fighter } = await startedTable("d6");
    fighter("Giant bat").hidden = true;
    await act({ type: "endRound" });
    const ties = cardLines(cardView(newest(store), "done", player)).filter((line) => line.startsWith("Note.tie"));
    expect(ties.join()).toContain("Mio");
    expect(ties.join()).not.toContain("Suzu");
    expect(seen(store)).not.toContain("Giant bat");
    await act({ type: "modify", targets: ["Giant bat"], scope: "hit", name: "Ambush", value: 1, rounds: 1 });
    expect(isBackstage(newest(store))).toBe(true);
  });

  it("lets a hidden character's player read the card that hurts it", async () => {
    const { store, act, fighter } = await startedTable("d100");
    fighter("Aoi").hidden = true;
    await act({ type: "damage", targets: ["Aoi"], amount: 40 });
    expect([newest(store).prompts.map(({ who }) => who), isBackstage(newest(store))]).toEqual([["Aoi"], false]);
  });
});

it("calls a hidden attacker someone", async () => {
  const { store, act, fighter } = await startedTable("d100");
  fighter("Orc").hidden = true;
  const item = fighter("Orc").statBlock.weapons[0].id;
  const { id } = await act({ ...slash, fighter: "Orc", item, targets: ["Aoi"], force: true }, [4, 90]);
  const view = cardView(store.cards.get(id)!.receipt!, "done", { ...owner("Aoi"), openNumbers: true, t: String });
  expect([view.who, view.what, JSON.stringify(view).includes("Orc")]).toEqual([
    "Common.someone",
    "Title.attack",
    false,
  ]);
});
