// What the names in a chat line mean on a sheet: `{label}`, and the pool of `:label-5`.
import { RULE_SETS } from "../rules";
import { counterPool, type PoolId } from "../rules/common/pools";
import type { Names } from "./chat/line";
import { COUNTERS, countersOf } from "./counters";
import { FORMATS } from "./games";
import { matchLabel } from "./labels";
import { definitionsIn, type PieceValue } from "./palette";
import { counterOf, holderOf, presentValueOf, type Sheet, valueIn } from "./sheet";
import { idOf } from "./targets";
import { byName, valueAt } from "./words";

/** Udonarium's forks write a maximum as `{HP^}`. */
const MAXIMUM = /[\^＾]$/;

function poolAt({ game }: Sheet, targetId: string): PoolId | undefined {
  const plain: PoolId[] = [...FORMATS[game].plainPools, "xp", "money"];
  return RULE_SETS[game].pools.find((pool) => targetId === `${pool}.value`) ?? plain.find((pool) => pool === targetId);
}

/** Each kind of name is indexed once, since a palette can have hundreds of lines. */
class SheetNames implements Names {
  private readonly definitionOf;
  private readonly keptAs;
  private readonly leftBlankAs;
  private readonly counterCalled;

  constructor(private readonly sheet: Sheet) {
    this.definitionOf = byName(definitionsIn(sheet.palette.text), ({ label }) => label);
    const filled = sheet.palette.values.filter(({ text }) => text !== "");
    const blank = sheet.palette.values.filter(({ text }) => text === "");
    this.keptAs = byName(filled, ({ label }) => label);
    this.leftBlankAs = byName(blank, ({ label }) => label);
    this.counterCalled = byName(countersOf(sheet.system), ({ name }) => name);
  }

  /** The piece's own word for a pool comes first, then the sheet's pools, then its counters. */
  readonly poolOf = (name: string): PoolId | undefined => {
    const { sheet } = this;
    const kept = this.keptAs(name);
    const keptCounter = kept?.target === COUNTERS ? counterOf(sheet, kept) : undefined;
    const pool = poolAt(sheet, kept?.target ?? "") ?? poolAt(sheet, idOf(matchLabel(sheet.game, name)));
    if (pool && !keptCounter) return pool;
    const counter = keptCounter ?? this.counterCalled(name);
    return counter && counterPool(counter);
  };

  /** A `//label=value` line comes first. A number is what the sheet holds now, and the rest is as the piece had it. */
  readonly lookup = (label: string): string | undefined => {
    const defined = this.definitionOf(label);
    if (defined) return defined.text;
    const kept = this.standingValue(label);
    const present = kept ? presentValueOf(this.sheet, kept) : this.sheetValueOf(label);
    if (typeof present === "number") return String(present);
    if (kept) return kept.text;
    // A blank param hides no other value of its name, here as in an import.
    return typeof present === "string" ? present : this.leftBlankAs(label)?.text;
  };

  /** A value whose counter or item has been deleted or renamed is out of date. */
  private standingValue(label: string): PieceValue | undefined {
    const kept = this.keptAs(label);
    const canGo = kept?.target === COUNTERS || kept?.item !== undefined;
    return kept && canGo && presentValueOf(this.sheet, kept) === undefined ? undefined : kept;
  }

  private maximumOf(name: string): unknown {
    const { system } = this.sheet;
    const pool = this.poolOf(name);
    const counter = countersOf(system).find((each) => counterPool(each) === pool);
    return counter ? counter.max : pool && valueAt(system, `${pool}.max`);
  }

  private sheetValueOf(label: string): unknown {
    if (MAXIMUM.test(label)) return this.maximumOf(label.replace(MAXIMUM, ""));
    const counter = this.counterCalled(label);
    const target = matchLabel(this.sheet.game, label);
    const holder = target && holderOf(this.sheet, target);
    const value = holder ? valueIn(holder, target.path) : undefined;
    if (typeof value === "number" && !(counter && target?.item)) return value;
    return counter?.value ?? (target?.path === "name" ? value : undefined);
  }
}

export const namesOn = (sheet: Sheet): Names => new SheetNames(sheet);
