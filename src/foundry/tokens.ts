import { isCharacterType } from "./models/base";
import { SYSTEM, world } from "./system";
import { BY_REFEREE } from "./table/actor-writes";
import {
  fightersAwaiting,
  fightersOutliving,
  giveToken,
  giveWantedToken,
  newestTokens,
  outlivesToken,
  removeFightersOf,
} from "./table/fighter-tokens";
import { copyName, isCopy } from "./table/joining";
import { asWriter } from "./table/writer";

type Token = TokenDocument.Implementation;

/** Names given in a batch that is not in its scene yet. */
const pending = new Set<string>();

/** Unlinked tokens of a monster are lettered as they are placed, unless someone has named them. */
function letter(token: Token, usual: string): void {
  const fighting = world().combats.contents.flatMap(({ combatants }) => combatants.map(({ name }) => name ?? ""));
  // A pasted token carries the letter of the one that it was copied from.
  const taken = new Set([...(token.parent?.tokens.map(({ name }) => name) ?? []), ...fighting, ...pending]);
  if (token.name !== usual && !(token.name.startsWith(usual) && taken.has(token.name))) return;
  const name = copyName(usual, taken);
  token.updateSource({ name });
  pending.add(name);
  setTimeout(() => pending.delete(name));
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
    // A prototype keeps its name when its actor is renamed, and the fighter would take that name from its token.
    const name = token.name === usual ? actor.name : token.name;
    token.updateSource({ name, hidden: token.hidden || fighter.hidden });
  } else if (usual && !token.actorLink && !isCharacterType(actor.type)) letter(token, usual);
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
