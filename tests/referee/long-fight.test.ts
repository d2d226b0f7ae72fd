import { describe, expect, it } from "vitest";
import type { LedgerJson } from "../../src/referee/ledger";
import { slash, startedTable, sword } from "./table";

const bytesOf = (data: unknown) => Buffer.byteLength(JSON.stringify(data));

describe.each([
  { game: "d100", target: "Orc", attack: slash, dice: [90, 10, 27, 11] },
  { game: "d6", target: "Golem", attack: { ...sword, item: "Ordinary weapon" }, dice: [2, 2, 2] },
] as const)("a long $game fight", ({ game, target, attack, dice }) => {
  async function longFight() {
    const table = await startedTable(game);
    const { store, act, fighter } = table;
    const tough = fighter(target);
    tough.statBlock = { ...tough.statBlock, maxHp: 9999 };
    tough.pools.hp = 9999;
    if (game === "d6") await act({ type: "standing", targets: [target], answer: "take" });
    const hit = async () => {
      const { id, refused } = await act({ ...attack, force: true }, [...dice]);
      expect(refused).toBeUndefined();
      return id;
    };

    /** What the next ten attacks send to the ledger and read of its entries. */
    async function costOfTen() {
      const cost = { writes: 0, bytes: 0, entriesRead: 0 };
      const { ledgerJson } = store;
      store.veto = (write) => {
        cost.writes++;
        if (write.to === "ledger") cost.bytes += bytesOf(write.ledgerJson);
        return false;
      };
      const counting: ProxyHandler<LedgerJson> = {
        get: (texts, key: string) => ((cost.entriesRead += Number(key.startsWith("entry"))), texts[key]),
      };
      store.ledgerJson = (fightId) => new Proxy(ledgerJson.call(store, fightId), counting);
      for (let i = 0; i < 10; i++) await hit();
      Object.assign(store, { ledgerJson, veto: null });
      return cost;
    }
    return { ...table, hit, costOfTen };
  }

  it("costs at its 300th attack what it did at its 10th, and is undone to its start without its cards", async () => {
    const { store, send, state, hit, costOfTen } = await longFight();
    const [before, first] = [state(), await hit()];
    for (let done = 1; done < 10; done++) await hit();
    const early = await costOfTen();
    for (let done = 20; done < 300; done++) await hit();
    const late = await costOfTen();
    expect({ ...late, bytes: 0 }).toEqual({ ...early, bytes: 0 });
    expect(late.bytes / early.bytes).toBeLessThan(1.05);
    expect(bytesOf(store.encounterLedgerJson) / 310).toBeLessThan(1500);

    store.cards.clear();
    expect([(await send({ kind: "undo", card: first })).refused, state()]).toEqual([undefined, before]);
  });

  it("remembers its last 100 requests, and not all", async () => {
    const { store, act } = await startedTable(game);
    const ids: string[] = [];
    for (let pace = 0; pace < 125; pace++) {
      ids.push((await act({ type: "pace", targets: [target], pace })).id);
      expect(ids.slice(-100).filter((id) => !store.ledger.hasSeen(id))).toEqual([]);
    }
    expect([store.ledger.hasSeen(ids[0]), store.ledger.damaged()]).toEqual([false, []]);
  });
});
