// Writes a commit's changes to actors, their items and their statuses, and to the party's bag.
import { type Change, reversed } from "../../referee/changes";
import { same } from "../../rules/common/equality";
import type { Fight } from "../../rules/common/fight";
import { BAG } from "../../rules/common/goods";
import { readGrowth } from "../../rules/common/history";
import { saveRevealed } from "../core/revealed";
import { actorAt } from "../core/system";
import { isFighterData } from "../models";
import { gameOf } from "../models/subtypes";
import type { Possessions } from "../models/possessions";
import { writeBag } from "./bags";
import { type Attempt, refusable } from "./confirmed";
import { systemUpdateOf } from "./fighter-data";
import { writeForms } from "./form-writes";
import { createPiles, deletePiles } from "./goods";
import { itemUpdateOf } from "./mapping";
import { hasRewardItems, writeRewardItems } from "./reward-items";
import { type ActorChanges, writeStatuses } from "./status-writes";
import { type Edit, sideBySide, updateTogether } from "./together";

function possessionsOf({ system }: { system: unknown }): Possessions {
  if (!isFighterData(system)) throw new Error("Only an actor of one of our subtypes can be a fighter.");
  return system;
}

/** Unlinked tokens come first, so that none takes a base actor's new status for its own. */
function byActor({ fighters }: Fight, changes: readonly Change[]): ActorChanges[] {
  const uuids = new Map<string | null, string>(fighters.map(({ id, uuid }) => [id, uuid]));
  const byUuid = new Map<string, Change[]>();
  for (const change of changes) {
    const uuid = uuids.get(change.fighter);
    if (uuid) byUuid.set(uuid, [...(byUuid.get(uuid) ?? []), change]);
  }
  return [...byUuid]
    .flatMap(([uuid, own]) => {
      const actor = actorAt(uuid);
      return actor ? { actor, changes: own } : [];
    })
    .sort((one, other) => Number(other.actor.isToken) - Number(one.actor.isToken));
}

/** The actors that have changes of this group, with only those. */
const inGroup = (actors: readonly ActorChanges[], wanted: Change["group"]): ActorChanges[] =>
  actors
    .map(({ actor, changes }) => ({ actor, changes: changes.filter(({ group }) => group === wanted) }))
    .filter(({ changes }) => changes.length > 0);

/** A form is written together with its actor's numbers, and by itself, since it takes several writes. */
async function writeSystems(actors: readonly ActorChanges[], { guard, isRepeat }: Attempt): Promise<void> {
  const edits: Edit[] = [];
  for (const { actor, changes } of actors) {
    const system = systemUpdateOf(gameOf(actor), possessionsOf(actor), changes);
    const haveItemsLanded =
      isRepeat || changes.every((each) => each.group !== "history" || hasRewardItems(actor, each));
    const forms = changes.find(({ group }) => group === "shape")?.after as string[] | undefined;
    guard();
    if (forms) await refusable(writeForms(actor, forms, system));
    else if (haveItemsLanded && Object.keys(system).length > 0) edits.push({ document: actor, update: { system } });
  }
  await updateTogether(edits, guard);
}

/** A history line vouches for its items, so they are written first, and put back if the line does not follow. */
async function writeWithRewards(actors: readonly ActorChanges[], attempt: Attempt): Promise<void> {
  const lines = inGroup(actors, "history").flatMap(({ actor, changes }) => changes.map((line) => ({ actor, line })));
  for (const { actor, line } of lines) {
    attempt.guard();
    await refusable(writeRewardItems(actor, line));
  }
  await writeSystems(actors, attempt);
  for (const { actor, line } of lines) {
    const stored = possessionsOf(actor).history.find(({ id }) => id === line.key)?.text ?? "";
    attempt.guard();
    if (!same(readGrowth(stored), line.after)) await refusable(writeRewardItems(actor, reversed(line)));
  }
}

function itemEditsOf({ actor, changes }: ActorChanges): Edit[] {
  return changes.flatMap((change) => {
    const update = itemUpdateOf(change);
    // Undoing a wrap-up can have taken away an item whose use is undone with it.
    const document = update && actor.items.get(update._id);
    return document ? { document, update } : [];
  });
}

async function writeItems(actors: readonly ActorChanges[], { guard }: Attempt): Promise<void> {
  await sideBySide(inGroup(actors, "goods"), guard, async ({ actor, changes }) => {
    await refusable(createPiles(actor, changes));
    guard();
    await refusable(deletePiles(actor, changes));
  });
  await updateTogether(actors.flatMap(itemEditsOf), guard);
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
  const actors = byActor(fight, changes);
  await writeWithRewards(actors, attempt);
  await writeItems(actors, attempt);
  await writeStatuses(inGroup(actors, "statuses"), attempt);
}
