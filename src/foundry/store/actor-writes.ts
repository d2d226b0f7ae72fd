// Writes a commit's changes to actors, their items and their statuses, and to the party's bag.
import { type Change, reversed } from "../../referee/changes";
import { same } from "../../rules/common/equality";
import { type Fight, findFighter } from "../../rules/common/fight";
import { BAG } from "../../rules/common/goods";
import { readGrowth } from "../../rules/common/history";
import { saveRevealed } from "../core/revealed";
import { actorAt } from "../core/system";
import { isFighterData } from "../models";
import { gameOf } from "../models/subtypes";
import type { Possessions } from "../models/possessions";
import { writeBag } from "./bags";
import { BY_REFEREE } from "./by-referee";
import { refusable } from "./confirmed";
import { systemUpdateOf } from "./fighter-data";
import { writeForms } from "./form-writes";
import { createPiles, deletePiles } from "./goods";
import { itemUpdateOf } from "./mapping";
import { hasRewardItems, writeRewardItems } from "./reward-items";
import { addStatus, removeStatus } from "./status-writes";

interface Attempt {
  /** Called before each write. */
  guard(): void;
  /** An item or effect that the first attempt created is then missing from this tab, and cannot be created again. */
  isRepeat: boolean;
}

function possessionsOf({ system }: { system: unknown }): Possessions {
  if (!isFighterData(system)) throw new Error("Only an actor of one of our subtypes can be a fighter.");
  return system;
}

/** A history line vouches for its items, so they are written first, and put back if the line does not follow. */
async function writeSystem(actor: Actor.Implementation, changes: readonly Change[], attempt: Attempt): Promise<void> {
  const { guard, isRepeat } = attempt;
  const lines = changes.filter(({ group }) => group === "history");
  for (const line of lines) {
    guard();
    await refusable(writeRewardItems(actor, line));
  }
  const system = systemUpdateOf(gameOf(actor), possessionsOf(actor), changes);
  guard();
  const haveItemsLanded = isRepeat || lines.every((line) => hasRewardItems(actor, line));
  const forms = changes.find(({ group }) => group === "shape")?.after as string[] | undefined;
  if (forms) await refusable(writeForms(actor, forms, system));
  else if (haveItemsLanded && Object.keys(system).length > 0)
    await refusable(actor.update({ system }, { ...BY_REFEREE } as object));
  for (const line of lines) {
    const stored = possessionsOf(actor).history.find(({ id }) => id === line.key)?.text ?? "";
    guard();
    if (!same(readGrowth(stored), line.after)) await refusable(writeRewardItems(actor, reversed(line)));
  }
}

async function writeActor(actor: Actor.Implementation, changes: Change[], attempt: Attempt): Promise<void> {
  const { guard } = attempt;
  await writeSystem(actor, changes, attempt);
  const piles = changes.filter(({ group }) => group === "goods");
  for (const write of piles.length > 0 ? [createPiles, deletePiles] : []) {
    guard();
    await refusable(write(actor, piles));
  }
  // Undoing a wrap-up can have taken away an item whose use is undone with it.
  const items = changes.flatMap((change) => itemUpdateOf(change) ?? []).filter(({ _id }) => actor.items.has(_id));
  guard();
  if (items.length > 0) await refusable(actor.updateEmbeddedDocuments("Item", items));
  for (const { group, key, after } of changes) {
    guard();
    if (group === "statuses") await refusable(after ? addStatus(actor, key) : removeStatus(actor, key));
  }
}

export async function writeActors(fight: Fight, changes: readonly Change[], attempt: Attempt): Promise<void> {
  const revealed = changes.filter(({ group }) => group === "revealed");
  if (revealed.length > 0) {
    attempt.guard();
    await refusable(saveRevealed(revealed));
  }
  const inBag = changes.filter(({ fighter }) => fighter === BAG);
  if (inBag.length > 0) {
    attempt.guard();
    await refusable(writeBag(fight, inBag));
  }
  for (const id of new Set(changes.map(({ fighter }) => fighter))) {
    const actor = actorAt(findFighter(fight, id)?.uuid ?? "");
    const own = changes.filter(({ fighter }) => fighter === id);
    if (actor) await writeActor(actor, own, attempt);
  }
}
