// HP, the other pools and the counters, as the top of the actor sheet shows them.
import { spendable } from "../../../rules";
import type { Fighter } from "../../../rules/common/fight";
import type { KeyUnder } from "../../../rules/common/keys";
import { counterPool, type PoolId } from "../../../rules/common/pools";
import { barView } from "../../../view/health";
import { partsText } from "../../../view/viewer";
import { t } from "../../core/system";
import { isFighterData } from "../../models";
import { gameOf } from "../../models/subtypes";
import { rowViews } from "./fields";
import { GAME_SHEETS } from "./games";
import type { ActorLayout } from "./layout";

export interface PoolInput {
  label: string;
  /** Under `system`. */
  path: string;
  value: number;
  max: number | null;
  hasMax: boolean;
  /** How full its gauge is. */
  percent: number;
  tip: string;
  /** The pool that its − and + buttons step, if it has them. */
  pool?: PoolId;
  /** A counter's `data-row`. */
  drawn?: string;
}

export interface HpBar extends PoolInput {
  low: boolean;
  markPercent: number;
}

/** A pool with no maximum is stored as a bare number. */
type StoredPool = number | { value: number; max: number };

function gauge(value: number, max: number | null): Pick<PoolInput, "value" | "max" | "hasMax" | "percent"> {
  return { value, max, hasMax: max !== null, percent: barView(value, max ?? 0).percent };
}

function poolInput(actor: Actor.Implementation, pool: KeyUnder<"Pool">): PoolInput {
  const held = foundry.utils.getProperty(actor, `system.${pool}`) as StoredPool;
  const label = t(`Pool.${pool}`);
  const howToType = t("Sheet.poolTip");
  if (typeof held === "number") return { label, path: pool, ...gauge(held, null), tip: howToType };
  const parts = GAME_SHEETS[gameOf(actor)].partsOfMaximum?.(actor, pool);
  const tip = parts ? `${t("Sheet.maximum")}: ${partsText(t, parts)} ${howToType}` : howToType;
  return { label, path: `${pool}.value`, ...gauge(held.value, held.max), tip };
}

export function hpBar(actor: Actor.Implementation, fighter: Fighter): HpBar {
  const input = poolInput(actor, "hp");
  const { low } = barView(input.value, input.max ?? 0);
  const mark = GAME_SHEETS[gameOf(actor)].hpMark?.(fighter) ?? 0;
  return { ...input, low, markPercent: barView(mark, fighter.statBlock.maxHp).percent };
}

export function poolInputs(actor: Actor.Implementation, fighter: Fighter, pools: ActorLayout["pools"]): PoolInput[] {
  const stepped = spendable(gameOf(actor), fighter);
  return pools.map((pool) => ({ ...poolInput(actor, pool), pool: stepped.includes(pool) ? pool : undefined }));
}

export function counterInputs(actor: Actor.Implementation): PoolInput[] {
  const system: unknown = actor.system;
  if (!isFighterData(system)) return [];
  const rows = rowViews(actor, "counters");
  return system.counters.map(({ id, name, value, max }, index) => ({
    label: name,
    path: `counters.${index}.value`,
    ...gauge(value, max),
    tip: t("Sheet.poolTip"),
    pool: counterPool({ id }),
    drawn: rows[index]?.drawn,
  }));
}
