// Gives a new token its name and its fighter, and hides the two together.
import { isLettered } from "../../view/lettering";
import { isCharacterType } from "../models/subtypes";
import { SYSTEM, t, world } from "../core/system";
import { BY_REFEREE } from "../store/by-referee";
import { isCopy } from "../store/copies";
import {
  fightersAwaiting,
  fightersOutliving,
  giveToken,
  giveWantedToken,
  newestTokens,
  outlivesToken,
  removeFightersOf,
} from "../roster/fighter-tokens";
import { namedCombatants, namesOf, namedTokens } from "../roster/letters";
import { asWriter } from "../net/writer";

type Token = TokenDocument.Implementation;

/** An unlinked token of a monster gets a letter once it has a lookalike, unless someone has named it. */
function offerForLettering(token: Token, usual: string): void {
  const fighting = world().combats.contents.flatMap(namedCombatants);
  // A pasted token carries the letter of the one that it was copied from.
  const isTaken = namesOf([...namedTokens(token.parent), ...fighting]).includes(token.name);
  if (token.name === usual || (isTaken && isLettered(t, token.name, usual)))
    token.updateSource({ name: usual, flags: { [SYSTEM]: { unlettered: usual } } });
}

function prepareToken(token: Token): void {
  // The token has no actor of its own until it is stored.
  const actor = world().actors.get(token.actorId ?? "");
  if (!actor) return;
  const usual = actor.prototypeToken.name;
  // A copy is one monster already, with its own letter and HP.
  if (isCopy(actor)) token.updateSource({ actorLink: true });
  const [fighter] = fightersAwaiting(token);
  if (fighter) {
    // A prototype can still have its actor's former name, and the fighter would take that name from its token.
    const isStale = token.name === usual && (isCopy(actor) || isCharacterType(actor.type));
    token.updateSource({ name: isStale ? actor.name : token.name, hidden: token.hidden || fighter.hidden });
  } else if (usual && !token.actorLink && !isCharacterType(actor.type)) offerForLettering(token, usual);
}

/** A fighter and the token that it was given are hidden together, and shown together. */
function hideTokenLike(combatant: Combatant.Implementation | undefined): void {
  const token = combatant && outlivesToken(combatant) && combatant.token;
  if (token) asWriter(() => token.update({ hidden: combatant.hidden }, { ...BY_REFEREE } as object));
}

function followHiding(): void {
  Hooks.on("updateCombatant", (combatant, changed, options) => {
    if ("hidden" in changed && !(SYSTEM in options)) hideTokenLike(combatant);
  });
  // Reinforcements enter by a write to the Combat.
  Hooks.on("updateCombat", (combat, changed) => {
    for (const change of (changed.combatants ?? []) as { _id: string }[])
      if ("hidden" in change) hideTokenLike(combat.combatants.get(change._id));
  });
  Hooks.on("updateToken", (token, changed, options) => {
    if (!("hidden" in changed) || SYSTEM in options) return;
    for (const fighter of fightersOutliving([token]))
      asWriter(() => fighter.update({ hidden: token.hidden }, { ...BY_REFEREE } as object));
  });
}

export function registerTokens(): void {
  Hooks.on("preCreateToken", prepareToken);
  Hooks.on("createToken", (token) => {
    newestTokens.set(token.actorId, token);
    for (const fighter of fightersAwaiting(token)) asWriter(() => giveToken(fighter, token));
  });
  Hooks.on("updateCombatant", (combatant) => asWriter(() => giveWantedToken(combatant)));
  Hooks.on("deleteScene", (scene) => asWriter(() => removeFightersOf(scene)));
  followHiding();
}
