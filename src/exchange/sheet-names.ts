// What the names in a chat line mean on a sheet: `{label}`, and the pool of `:label-5`.
import { RULE_SETS } from "../rules";
import { counterPool, type PoolId } from "../rules/common/pools";
import type { Names } from "./chat/line";
import { COUNTERS, countersOf } from "./counters";
import { FORMATS } from "./games";
import { matchLabel } from "./labels";
import { definitionsIn } from "./palette";
import { counterOf, holderOf, presentValueOf, type Sheet, valueIn } from "./sheet";
import { idOf } from "./targets";
import { findNamed, valueAt } from "./words";

/** Udonarium's forks write a maximum as `{HP^}`. */
const MAXIMUM = /[\^＾]$/;

function poolAt({ game }: Sheet, targetId: string): PoolId | undefined {
  const plain: PoolId[] = [...FORMATS[game].plainPools, "xp", "money"];
  return RULE_SETS[game].pools.find((pool) => targetId === `${pool}.value`) ?? plain.find((pool) => pool === targetId);
}

/** The piece's own word for a pool comes first, then the sheet's pools, then its counters. */
function poolOf(sheet: Sheet, name: string): PoolId | undefined {
  const kept = findNamed(sheet.palette.values, name, ({ label }) => label);
  const keptCounter = kept?.target === COUNTERS ? counterOf(sheet, kept) : undefined;
  const pool = poolAt(sheet, kept?.target ?? "") ?? poolAt(sheet, idOf(matchLabel(sheet.game, name)));
  if (pool && !keptCounter) return pool;
  const counter = keptCounter ?? findNamed(countersOf(sheet.system), name, (each) => each.name);
  return counter && counterPool(counter);
}

function maximumOf(sheet: Sheet, name: string): unknown {
  const pool = poolOf(sheet, name);
  const counter = countersOf(sheet.system).find((each) => counterPool(each) === pool);
  return counter ? counter.max : pool && valueAt(sheet.system, `${pool}.max`);
}

function sheetValueOf(sheet: Sheet, label: string): unknown {
  if (MAXIMUM.test(label)) return maximumOf(sheet, label.replace(MAXIMUM, ""));
  const counter = findNamed(countersOf(sheet.system), label, ({ name }) => name);
  const target = matchLabel(sheet.game, label);
  const holder = target && holderOf(sheet, target);
  const value = holder ? valueIn(holder, target.path) : undefined;
  if (typeof value === "number" && !(counter && target?.item)) return value;
  return counter?.value ?? (target?.path === "name" ? value : undefined);
}

/** A `//label=value` line comes first. A number is what the sheet holds now, and the rest is as the piece had it. */
export function namesOn(sheet: Sheet): Names {
  const definitions = definitionsIn(sheet.palette.text);
  function lookup(label: string): string | undefined {
    const defined = findNamed(definitions, label, (each) => each.label);
    if (defined) return defined.text;
    const kept = findNamed(sheet.palette.values, label, (each) => each.label);
    const present = kept ? presentValueOf(sheet, kept) : sheetValueOf(sheet, label);
    if (typeof present === "number") return String(present);
    return kept?.text ?? (typeof present === "string" ? present : undefined);
  }
  return { lookup, poolOf: (name) => poolOf(sheet, name) };
}
