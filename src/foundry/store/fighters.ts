// An actor, with its Combatant if it has one, as a fighter.
import { RULE_SETS } from "../../rules";
import type { CombatantState, Fighter, Form, Side } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { statusesOf, type StatusId } from "../../rules/common/statuses";
import { ownConditions } from "../core/conditions";
import { ruleSetting } from "../core/settings";
import { SYSTEM } from "../core/system";
import { isFighterData } from "../models";
import type { Possessions } from "../models/possessions";
import { gameOfType, isCharacterType } from "../models/subtypes";
import { publicImage, publicName } from "./appearance";
import { fighterDataOf } from "./fighter-data";
import { type FormStep, formStepsOf, itemsInUse } from "./forms";
import { kindData } from "./kinds";
import type { FighterData } from "./mapping";
import { isAlly } from "./party";
import { statusesCounted } from "./timed-statuses";

function usualSide(actor: Actor.Implementation, token: TokenDocument.Implementation | null): Side {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (isAlly(actor)) return "party";
  if (token?.disposition === HOSTILE) return "foes";
  return token?.disposition === FRIENDLY || isCharacterType(actor.type) ? "party" : "foes";
}

/** What `system` and these items make of a fighter. */
export function formOf(
  game: GameId,
  system: unknown,
  items: readonly Item.Implementation[],
  idOf = ({ id }: Item.Implementation): string => id ?? "",
): FighterData {
  const owned = items.map((item) => ({ id: idOf(item), name: item.name, img: item.img ?? "", system: item.system }));
  return fighterDataOf(game, system as Possessions, owned, ruleSetting);
}

interface PreparedSystem {
  prepareBaseData(): void;
}

type SystemModel = new (data: object, options: object) => PreparedSystem;

/** The actor's `system` as it was in an earlier form. */
function formerSystem(actor: Actor.Implementation, { before }: FormStep): PreparedSystem {
  const model = actor.system.constructor as SystemModel;
  const system = new model(foundry.utils.mergeObject(actor.toObject().system, before.system), { parent: actor });
  system.prepareBaseData();
  return system;
}

/** An undo or a correction can go back to an earlier form, and to what it had used up. */
function withFormerForms(
  game: GameId,
  actor: Actor.Implementation,
  now: FighterData,
): FighterData & Pick<Fighter, "shape" | "formerForms"> {
  const steps = formStepsOf(actor);
  const formerForms = steps.map((step): Form => {
    const items = step.items.flatMap((id) => actor.items.get(id) ?? []);
    const { statBlock, stock, levels } = formOf(game, formerSystem(actor, step), items);
    Object.assign(now.stock, stock);
    Object.assign(now.levels, levels);
    return { name: step.before.tokenName, img: step.before.img, statBlock };
  });
  return { ...now, shape: { forms: steps.map(({ uuid }) => uuid) }, formerForms };
}

export function fighterOf(
  game: GameId,
  actor: Actor.Implementation | null,
  combatantDocument?: Combatant.Implementation,
  stored?: Partial<CombatantState>,
): Fighter | null {
  const system: unknown = actor?.system;
  if (!actor || gameOfType(actor.type) !== game || !isFighterData(system)) return null;
  const token = combatantDocument?.token ?? actor.token;
  const dropped = combatantDocument?.flags[SYSTEM];
  const state: CombatantState = RULE_SETS[game].newCombatant(
    dropped?.side ?? usualSide(actor, token),
    dropped?.rank ?? system.rank,
  );
  // A module's statuses come along, and no rule reads them.
  const statuses = [...actor.statuses] as StatusId[];
  if (combatantDocument?.defeated) statuses.push("dead");
  // A Combatant's prepared name and image go stale when its actor is edited.
  const name = combatantDocument?._source.name || token?.name || publicName(actor);
  return {
    id: combatantDocument?.id ?? actor.uuid,
    uuid: actor.uuid,
    name,
    img: combatantDocument?._source.img || publicImage(actor),
    pc: isCharacterType(actor.type),
    ...(isAlly(actor) && (stored?.side ?? state.side) === "party" && { ally: true }),
    hidden: combatantDocument?.hidden ?? token?.hidden ?? false,
    ...withFormerForms(game, actor, formOf(game, system, itemsInUse(actor))),
    ...kindData(actor, name),
    statuses: statusesOf(statuses),
    combatant: { ...state, ...stored },
    conditions: ownConditions(),
    countedElsewhere: statusesCounted(actor, combatantDocument?.parent),
  };
}
