// A fighter who is in the fight before its token: the token becomes that fighter's, and can go again without it.
import { notify, SYSTEM, t, world } from "../system";

type Token = TokenDocument.Implementation;

/** The fighter of this encounter whose own actor a linked token shows. */
function fighterShownBy(combat: Combat.Implementation, token: Token): Combatant.Implementation | undefined {
  const isInReach = !combat.scene || combat.scene === token.parent;
  if (!token.actorLink || !isInReach) return undefined;
  return combat.combatants.find(({ actor }) => actor?.id === token.actorId && !actor.isToken);
}

/** The fighters, in any encounter, that are waiting for this token. */
export const fightersAwaiting = (token: Token): Combatant.Implementation[] =>
  world()
    .combats.contents.flatMap((combat) => fighterShownBy(combat, token) ?? [])
    .filter((combatant) => !combatant.token);

/** The fighter whom a token that is toggled into combat stands for. A token on another map gives way to it. */
export function fighterToTake(combat: Combat.Implementation, token: Token): Combatant.Implementation | undefined {
  const combatant = fighterShownBy(combat, token);
  const isTaken = combatant?.token?.parent === token.parent && combatant?.token !== token;
  return isTaken ? undefined : combatant;
}

/** A player may not write a combatant's token, so they leave their wish in a flag for the GM's client. */
export async function giveToken(combatant: Combatant.Implementation, token: Token): Promise<void> {
  const { user, users } = world();
  if (combatant.token === token) return;
  if (user.isGM) {
    const flags = { [SYSTEM]: { outlivesToken: true, wantedToken: "" } };
    await combatant.update({ tokenId: token.id, sceneId: token.parent?.id, flags });
  } else if (users.activeGM) await combatant.update({ flags: { [SYSTEM]: { wantedToken: token.uuid } } });
  else notify("warn", t("Reason.noGm"));
}

export async function giveWantedToken(combatant: Combatant.Implementation): Promise<void> {
  const uuid = combatant.flags[SYSTEM]?.wantedToken;
  const token: unknown = uuid && fromUuidSync(uuid, { strict: false });
  if (token instanceof TokenDocument && combatant.parent && fighterToTake(combatant.parent, token) === combatant)
    await giveToken(combatant, token);
}

export const outlivesToken = (combatant: Combatant.Implementation): boolean =>
  combatant.flags[SYSTEM]?.outlivesToken === true;

/** Core deletes the combatants of deleted tokens. These go back to having none. */
export async function releaseTokens(tokens: readonly Token[]): Promise<void> {
  for (const combat of world().combats) {
    const staying = tokens.flatMap((token) => combat.getCombatantsByToken(token)).filter(outlivesToken);
    const updates = staying.map(({ id }) => ({ _id: id, tokenId: null, sceneId: null }));
    if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}

/** A token whose actor is deleted would stay on its map, with nobody behind it. */
export async function deleteTokensOf(actorIds: readonly (string | null)[]): Promise<void> {
  for (const scene of world().scenes) {
    const ids = scene.tokens.filter(({ actorId }) => actorIds.includes(actorId)).map(({ id }) => id ?? "");
    if (ids.length > 0) await scene.deleteEmbeddedDocuments("Token", ids);
  }
}
