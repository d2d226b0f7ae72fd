import type { Fighter } from "../../src/rules/common/fight";
import type { GameId } from "../../src/rules/common/games";
import type { PoolId } from "../../src/rules/common/pools";
import type { StatusId } from "../../src/rules/common/statuses";
import { poolsOf } from "./books";
import type { Chance } from "./chance";
import type { Table } from "./table";

const STATUSES: Record<GameId, StatusId[]> = {
  d100: ["dead", "unconscious", "prone"],
  d6: ["dead", "stunned", "poisoned"],
};

/** Nothing, one, full or half, as people type most. */
export function typedValue(chance: Chance, fighter: Fighter, pool: string): number {
  const limit = (pool === "hp" ? fighter.statBlock.maxHp : fighter.statBlock.limits?.[pool as PoolId]) ?? 20;
  return chance.pick([0, 1, limit, limit, Math.floor(limit / 2), Math.max(0, (poolsOf(fighter)[pool] ?? 0) - 1)]);
}

/** A pool typed on a sheet or a status toggled on a token, and what the referee makes of it. */
export async function editByHand(table: Table, chance: Chance): Promise<void> {
  const { game, fighters } = table.store.fight;
  const fighter = chance.pick(fighters);
  if (chance.of(0.15)) {
    const status = chance.pick(STATUSES[game]);
    fighter.statuses[status] = !fighter.statuses[status];
    table.story.push({ toggled: `${fighter.id}'s ${status}`, to: fighter.statuses[status] });
    return table.follow([]);
  }
  const pool = chance.of(0.7) ? "hp" : chance.pick(Object.keys(fighter.pools).filter((each) => each !== "wounded"));
  table.type(fighter, pool, typedValue(chance, fighter, pool));
  await table.follow(pool === "hp" ? [fighter.id] : []);
}
