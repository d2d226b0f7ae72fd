// What a Combat stores of its encounter, read and written.
import type { LedgerJson } from "../../referee/ledger";
import { toStored } from "../../referee/spelling";
import type { CombatantState, EncounterState, Fight } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { SYSTEM, world } from "../core/system";
import { gameOfType } from "../models/subtypes";
import { EncounterData } from "../models/records";

/** By uuid, since `game.combat` follows the scene that this user views. */
export const combatOf = (fightId: string): Combat.Implementation | undefined =>
  world().combats.find(({ uuid }) => uuid === fightId);

/** What an older release stored can lack fields, which then take their defaults. */
export interface StoredEncounter {
  game: GameId | "";
  encounter: Partial<EncounterState>;
  /** In their stored spelling. */
  combatants: (Partial<CombatantState> & { id: string })[];
  order: string[];
  ledger: LedgerJson;
}

export const isOwnCombat = ({ system }: { system: unknown }): boolean => system instanceof EncounterData;

export function encounterData(combat: Combat.Implementation): StoredEncounter {
  const system: unknown = combat.system;
  if (!(system instanceof EncounterData))
    throw new Error("This encounter's subtype belongs to a module, so Senretsu cannot run it.");
  const { game, stage, posts, order, ledger } = system;
  return { game, encounter: stage, combatants: posts, order, ledger } as StoredEncounter;
}

type EncounterSource = Record<"game" | "stage" | "posts" | "order" | "ledger", unknown>;

/** The way back: the `system` of a Combat, which spells the encounter `stage` and the combatants `posts`. */
export function encounterSource(fight: Fight, order: string[], ledger: LedgerJson): EncounterSource {
  const combatants = fight.fighters.map(({ id, combatant }) => ({ ...combatant, id }));
  return { game: fight.game, stage: fight.encounter, posts: toStored(combatants), order, ledger };
}

/** Those of a module's subtype are left out. */
export const ownCombats = (): Combat.Implementation[] => world().combats.filter(isOwnCombat);

export const isBeingFought = (combat: Combat.Implementation): boolean =>
  combat.started && encounterData(combat).encounter.phase !== "over";

/** The first fighter decides. */
export function gameOfCombat(combat: Combat.Implementation): GameId | null {
  const first = combat.combatants.find(({ actor }) => gameOfType(actor?.type ?? "") !== null);
  return encounterData(combat).game || gameOfType(first?.actor?.type ?? "");
}

export const hasArrived = ({ parent, id }: Combatant.Implementation): boolean =>
  Boolean(parent && encounterData(parent).encounter.arrived?.includes(id ?? ""));

export const isReserve = (combatant: Combatant.Implementation): boolean =>
  combatant.hidden && combatant.flags[SYSTEM]?.reserve === true && !hasArrived(combatant);
