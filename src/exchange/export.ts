// An actor as a Ccfolia piece.
import { RULE_SETS, spendable } from "../rules";
import { withoutCarried } from "../rules/common/carried";
import type { Fight, Fighter } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { heldIn, isCounter } from "../rules/common/pools";
import { poolLabel } from "../text/pools";
import type { Translate } from "../text/translate";
import type { ItemData } from "./actors";
import { cellText } from "./cells";
import type { CommandLine, GameFormat, ItemFormat } from "./format";
import { FORMATS } from "./games";
import { labelOf } from "./labels";
import { type Palette, readPalette } from "./palette";
import type { Slot } from "./slots";
import { initialSystemOf } from "./system-data";
import type { NthItem } from "./targets";
import { valueAt } from "./words";

/** An actor with its prepared data. */
export interface Exported extends ItemData {
  items: ItemData[];
  palette: Palette;
}

/** Ccfolia's word for a value that does not change in play. */
interface PieceParam {
  label: string;
  value: string;
}

/** Ccfolia's word for a pool. It reads a maximum of 0 as none. */
interface PieceStatus {
  label: string;
  value: number;
  max: number;
}

/** A condition of the GM's own exists in this world only. */
const isLocalChoice = (slot: Slot, value: unknown): boolean =>
  slot.kind === "choice" && !slot.choices.includes(String(value));

/** The name and the pools have their own places in a piece. The notes stay behind: they can hold the GM's secrets. */
function isActorParam({ plainPools }: GameFormat, path: string): boolean {
  const isPool = /\.(value|max)$/.test(path) || plainPools.some((pool) => pool === path);
  return !isPool && path !== "name" && path !== "notes";
}

/** The stats always, and the rest where it differs from the default. */
function paramsOf(
  t: Translate,
  game: GameId,
  data: ItemData,
  format: GameFormat | ItemFormat,
  item?: NthItem,
): PieceParam[] {
  const defaults = initialSystemOf(format.fields);
  const params: PieceParam[] = [];
  for (const [path, slot] of Object.entries(format.slots)) {
    if (!item && !isActorParam(FORMATS[game], path)) continue;
    const value = path === "name" ? data.name : valueAt(data.system, path);
    if (isLocalChoice(slot, value)) continue;
    const isDefault = JSON.stringify(value) === JSON.stringify(valueAt(defaults, path));
    if (isDefault && !FORMATS[game].alwaysExported.includes(path)) continue;
    params.push({ label: labelOf(t, game, { path, item }), value: cellText(t, slot, value) });
  }
  return params;
}

function itemParams(t: Translate, game: GameId, { items }: Exported, format: ItemFormat): PieceParam[] {
  const { type } = format;
  const ofType = items.filter((item) => item.type === type);
  return ofType.flatMap((item, index) => paramsOf(t, game, item, format, { type, n: index + 1 }));
}

/** All that is spent in play. */
function statusesOf(t: Translate, game: GameId, { system }: Exported, fighter: Fighter): PieceStatus[] {
  const withMaximum = RULE_SETS[game].pools.map((pool) => ({
    label: poolLabel(t, game, pool),
    value: Number(valueAt(system, `${pool}.value`)),
    max: Number(valueAt(system, `${pool}.max`)),
  }));
  const others = spendable(game, fighter)
    .filter((pool) => FORMATS[game].plainPools.includes(pool) || isCounter(pool))
    .map((pool) => ({
      label: poolLabel(t, game, pool, fighter),
      value: heldIn(fighter, pool),
      max: fighter.statBlock.limits?.[pool] ?? 0,
    }));
  return [...withMaximum, ...others];
}

/** The rolls that the rules give, then the lines of the actor's own palette that those do not replace. */
function commandsOf(t: Translate, actor: Exported, fight: Fight, fighter: Fighter): string {
  const made = FORMATS[fight.game].commandLines(t, fight, withoutCarried(fighter));
  const comments = new Set(made.map(([, comment]) => comment));
  const kept = readPalette(actor.palette, fight.game, actor.system)
    .rollable.filter(({ comment }) => !comments.has(comment))
    .map(({ text, comment }): CommandLine => [text, comment]);
  return [...made, ...kept].map((line) => line.join(" ").replace(/\s+/g, " ").trim()).join("\n");
}

/** Ccfolia's clipboard JSON. */
export function pieceJson(t: Translate, actor: Exported, fight: Fight, fighter: Fighter): string {
  const { game } = fight;
  const format = FORMATS[game];
  const data = {
    name: actor.name,
    initiative: valueAt(actor.system, format.orderStat),
    status: statusesOf(t, game, actor, fighter),
    params: [...paramsOf(t, game, actor, format), ...format.items.flatMap((each) => itemParams(t, game, actor, each))],
    commands: commandsOf(t, actor, fight, fighter),
  };
  return JSON.stringify({ kind: "character", data });
}
