import { isCharacterType } from "./models/base";
import { world } from "./system";
import { fightersAwaiting, giveToken, giveWantedToken } from "./table/fighter-tokens";
import { copyName, isCopy } from "./table/joining";
import { asWriter } from "./table/writer";

type Token = TokenDocument.Implementation;

/** Names given in a batch that is not in its scene yet. */
const pending = new Set<string>();

/** Unlinked tokens of a monster are lettered as they are placed, unless someone has named them. */
function letter(token: Token, usual: string): void {
  // A pasted token carries the letter of the one that it was copied from.
  const taken = new Set([...(token.parent?.tokens.map(({ name }) => name) ?? []), ...pending]);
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

export function registerTokens(): void {
  Hooks.on("preCreateToken", prepareToken);
  Hooks.on("createToken", (token) => {
    for (const fighter of fightersAwaiting(token)) asWriter(() => giveToken(fighter, token));
  });
  Hooks.on("updateCombatant", (combatant) => asWriter(() => giveWantedToken(combatant)));
}
