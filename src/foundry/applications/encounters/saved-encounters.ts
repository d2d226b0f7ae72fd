// Starts a fight from a saved encounter, which is an Item.
import { MAX_FIGHTERS } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { notify, SYSTEM, t, world } from "../../core/system";
import { gameOfType } from "../../models/subtypes";
import { type EncounterOptions, type Listed, savedEncounter } from "../../models/encounters";
import { fightsAsItself, importedOr, join, joinAsListed, type Newcomer } from "../../roster/joining";
import { encounterData, isBeingFought } from "../../store/encounter-data";
import { combatsOf } from "../../store/fights";
import { partyOf } from "../../store/party";
import { showSidebarForFight } from "../battlefield/launch";
import { actInOrder } from "../shared/act";
import { confirm } from "../shared/dialogs";

export interface Lineup {
  game: GameId;
  /** Without those who have a row, which says where they stand. */
  party: Actor.Implementation[];
  monsters: (Listed & { actor: Actor.Implementation })[];
  options: EncounterOptions;
}

/** Who would fight in a saved encounter, or why nobody can. */
export async function lineupOf(item: Item.Implementation): Promise<Lineup | string> {
  const saved = savedEncounter(item.system);
  const game = gameOfType(item.type);
  if (!saved || !game || saved.monsters.length === 0) return t("Saved.none");
  const monsters: Lineup["monsters"] = [];
  const isListed = ({ uuid }: Actor.Implementation): boolean => monsters.some(({ actor }) => actor.uuid === uuid);
  for (const listed of saved.monsters) {
    const found = await fromUuid(listed.uuid);
    if (!(found instanceof Actor)) return t("Saved.missing", { name: listed.name });
    const actor = importedOr(found);
    if (fightsAsItself(actor) && (listed.count > 1 || isListed(actor))) return t("Saved.onlyOne", { name: actor.name });
    monsters.push({ ...listed, actor });
  }
  const party = partyOf(game).filter((actor) => !isListed(actor));
  const size = monsters.reduce((total, { count }) => total + count, party.length);
  if (size > MAX_FIGHTERS) return t("Join.tooMany", { max: MAX_FIGHTERS });
  return { game, party, monsters, options: saved.options };
}

async function begin(item: Item.Implementation): Promise<void> {
  const lineup = await lineupOf(item);
  if (typeof lineup === "string") return notify("warn", lineup);
  const themselves = [...lineup.party, ...lineup.monsters.map(({ actor }) => actor).filter(fightsAsItself)];
  const busy = themselves.find((actor) => combatsOf(actor).some(isBeingFought));
  if (busy && !(await confirm(item.name, t("Confirm.stillFighting", { name: busy.name }), t("Offer.start")))) return;
  const flags = { [SYSTEM]: { source: item.uuid, backdrop: savedEncounter(item.system)?.backdrop } };
  const combat = await Combat.implementation.create({ scene: null, flags });
  if (!combat) return;
  await combat.activate();
  const listed = lineup.monsters.flatMap(({ actor, count, side, rank, hidden, reserve }) =>
    Array<Newcomer>(count).fill({ actor, placement: { side, rank, hidden, reserve } }),
  );
  await join(combat, lineup.party);
  await joinAsListed(combat, listed);
  await actInOrder(combat, [{ type: "configure", ...lineup.options }, { type: "start" }]);
  showSidebarForFight();
}

const starting = new Set<string>();

/** A second click, or a click while it is being fought, starts no second fight. */
export async function startSaved(item: Item.Implementation): Promise<void> {
  if (!world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  const isUnderWay = (combat: Combat.Implementation): boolean =>
    combat.flags[SYSTEM]?.source === item.uuid && encounterData(combat).encounter.phase !== "over";
  if (starting.has(item.uuid)) return;
  if (world().combats.some(isUnderWay)) return notify("warn", t("Saved.running", { name: item.name }));
  starting.add(item.uuid);
  await begin(item).finally(() => starting.delete(item.uuid));
}
