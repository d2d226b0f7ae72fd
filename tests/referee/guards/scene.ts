import { WORLD } from "../../../src/referee/requests";
import type { Write } from "../../../tools/soak/memory-store";
import { held, slash, startedTable, sword } from "../table";

/** `blow` runs straight through with `dice`. `waits` leaves a card waiting for `asked`, until `answer`. */
export const GAMES = [
  {
    game: "d100",
    hero: "Aoi",
    foe: "Orc",
    other: "Wolf",
    pool: "mp",
    caster: "Shion",
    down: "unconscious",
    blow: slash,
    dice: [60, 10, 45, 42],
    status: "blind",
    waits: { type: "damage", targets: ["Koharu"], amount: 25 },
    asked: "Koharu",
    answer: { "survival/Koharu": "roll" },
  },
  {
    game: "d6",
    hero: "Ren",
    foe: "Golem",
    other: "Goblin",
    pool: "ap",
    caster: "Mio",
    down: "dead",
    blow: sword,
    dice: [2, 2, 3, 6, 1],
    status: "poisoned",
    waits: { ...sword, targets: ["Gou"], force: true },
    asked: "Gou",
    answer: { "reaction/Gou": "take" },
  },
] as const;

export const [D100, D6] = GAMES;
export const PLACE = "Combat.x";

/** The starter fight in its first round, with short ways to do the usual things to it. */
export async function sceneOf({ game, foe, other, blow, dice, waits }: (typeof GAMES)[number]) {
  const made = await startedTable(game);
  const { store, referee, act, send, fighter } = made;
  if (game === "d6") await act({ type: "standing", targets: [foe, other], answer: "take" });
  return {
    ...made,
    strike: (more: object = {}) => act({ ...blow, ...more }, [...dice]),
    wait: () => act(waits, game === "d6" ? [...dice] : []),
    inWorld: (action: object) => send({ kind: "act", game, action, fightId: WORLD }),
    hp: (name: string): number => fighter(name).pools.hp,
    held: (name: string) => held(fighter(name)),
    stateOf: (card: string) => store.cards.get(card)?.state,
    typeHp(values: Record<string, number>) {
      for (const [name, hp] of Object.entries(values)) fighter(name).pools.hp = hp;
      return referee.reconcile(PLACE, game, Object.keys(values));
    },
    deleteEncounter: () => void Object.assign(store, { load: () => null }),
    /** The writes that `work` attempts. Those that `veto` picks have no effect, and a run without end is stopped. */
    async writesOf(work: () => Promise<unknown>, veto = (_: Write) => false) {
      const writes: Write[] = [];
      store.veto = (write) => {
        if (writes.push(write) > 50) throw new Error("The referee never stops writing");
        return veto(write);
      };
      await work();
      store.veto = null;
      return writes;
    },
  };
}

export const damage = (amount: number, ...targets: string[]) => ({ type: "damage", targets, amount });
export const heal = (amount: number, ...targets: string[]) => ({ type: "heal", targets, amount });
export const call = (who: string) => ({ type: "call", targets: [who], bases: [{ who, parts: [] }] });
export const pace = (who: string, to: number) => ({ type: "pace", targets: [who], pace: to });
