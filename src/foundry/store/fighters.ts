// An actor, with its Combatant if it has one, as a fighter.
import { RULE_SETS } from "../../rules";
import type { CombatantState, Fighter, Side } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { statusesOf, type StatusId } from "../../rules/common/statuses";
import { ownConditions } from "../core/conditions";
import { SYSTEM } from "../core/system";
import { isFighterData } from "../models";
import { gameOfType, isCharacterType } from "../models/subtypes";
import { publicImage, publicName } from "./appearance";
import { fighterDataOf } from "./fighter-data";
import { isAlly } from "./party";
import { statusesCounted } from "./timed-statuses";

function usualSide(actor: Actor.Implementation, token: TokenDocument.Implementation | null): Side {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (isAlly(actor)) return "party";
  if (token?.disposition === HOSTILE) return "foes";
  return token?.disposition === FRIENDLY || isCharacterType(actor.type) ? "party" : "foes";
}

export function fighterOf(
  game: GameId,
  actor: Actor.Implementation | null,
  combatantDocument?: Combatant.Implementation,
  stored?: Partial<CombatantState>,
): Fighter | null {
  const system: unknown = actor?.system;
  if (!actor || gameOfType(actor.type) !== game || !isFighterData(system)) return null;
  const items = actor.items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .map(({ id, name, img, system: data }) => ({ id: id ?? "", name, img: img ?? "", system: data }));
  const token = combatantDocument?.token ?? actor.token;
  const dropped = combatantDocument?.flags[SYSTEM];
  const state: CombatantState = RULE_SETS[game].newCombatant(
    dropped?.side ?? usualSide(actor, token),
    dropped?.rank ?? system.rank,
  );
  // A module's statuses come along, and no rule reads them.
  const statuses = [...actor.statuses] as StatusId[];
  if (combatantDocument?.defeated) statuses.push("dead");
  return {
    id: combatantDocument?.id ?? actor.uuid,
    uuid: actor.uuid,
    // A Combatant's prepared name and image go stale when its actor is edited.
    name: combatantDocument?._source.name || token?.name || publicName(actor),
    img: combatantDocument?._source.img || publicImage(actor),
    pc: isCharacterType(actor.type),
    ...(isAlly(actor) && (stored?.side ?? state.side) === "party" && { ally: true }),
    hidden: combatantDocument?.hidden ?? token?.hidden ?? false,
    ...fighterDataOf(game, system, items),
    statuses: statusesOf(statuses),
    combatant: { ...state, ...stored },
    conditions: ownConditions(),
    countedElsewhere: statusesCounted(actor, combatantDocument?.parent),
  };
}
