// What fallen foes have left, summed up for the wrap-up.
import type { GameId } from "../../rules/common/games";
import { sumOf } from "../../rules/common/parts";
import { MAX_MONEY, MAX_NUMBER } from "../../rules/common/schemas";

/** With a blank `uuid`, it is a plain belonging. */
export interface Drop {
  uuid: string;
  name: string;
  quantity: number;
}

export interface Fallen {
  /** That of its encounter and its own. */
  id: string;
  game: GameId;
  name: string;
  xp: number;
  money: number;
  drops: Drop[];
}

/** Like drops become one. A row that was left without a name is none. */
export function spoilsOf(fallen: readonly Fallen[]): Pick<Fallen, "xp" | "money" | "drops"> {
  const drops = new Map<string, Drop>();
  for (const drop of fallen.flatMap((each) => each.drops)) {
    const key = drop.uuid || drop.name.trim();
    if (key) drops.set(key, { ...drop, quantity: drop.quantity + (drops.get(key)?.quantity ?? 0) });
  }
  return {
    xp: Math.min(MAX_NUMBER, sumOf(fallen.map(({ xp }) => xp))),
    money: Math.min(MAX_MONEY, sumOf(fallen.map(({ money }) => money))),
    drops: [...drops.values()],
  };
}
