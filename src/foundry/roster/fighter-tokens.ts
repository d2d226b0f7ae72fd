// A fighter who is in the fight before its token: the token becomes that fighter's, and can go again without it.
import { notify, SYSTEM, t, world } from "../core/system";

type Token = TokenDocument.Implementation;

/** The fighter of this encounter whose own actor a linked token shows. */
function fighterShownBy(combat: Combat.Implementation, token: Token): Combatant.Implementation | undefined {
  const isInReach = !combat.scene || combat.scene === token.parent;
  if (!token.actorLink || !isInReach) return undefined;
  return combat.combatants.find(({ actor }) => actor?.id === token.actorId && !actor.isToken);
}

export const outlivesToken = (combatant: Combatant.Implementation): boolean =>
  combatant.flags[SYSTEM]?.outlivesToken === true;

/** The fighters that a new token should go to: those with none, and those whose own is on a map that is not in play. */
export function fightersAwaiting(token: Token): Combatant.Implementation[] {
  const isLeftBehind = (combatant: Combatant.Implementation): boolean =>
    outlivesToken(combatant) && token.parent?.active === true && combatant.sceneId !== token.parent.id;
  return world()
    .combats.contents.flatMap((combat) => fighterShownBy(combat, token) ?? [])
    .filter((combatant) => !combatant.token || isLeftBehind(combatant));
}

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

/** A duplicated scene has tokens with the same ids, so this goes by the documents. */
export const fightersOutliving = (tokens: readonly Token[]): Combatant.Implementation[] =>
  world()
    .combats.contents.flatMap(({ combatants }) => combatants.filter(outlivesToken))
    .filter(({ token }) => token !== null && tokens.includes(token));

/** The newest token of each actor, by the actor's id. Core moves a token between maps by making one and deleting one. */
export const newestTokens = new Map<string | null, Token>();

/** Core deletes the combatants of deleted tokens. These go on to their newest token, or back to having none. */
export async function releaseTokens(tokens: readonly Token[]): Promise<void> {
  const staying = fightersOutliving(tokens);
  for (const combat of world().combats) {
    const updates = staying
      .filter(({ parent }) => parent === combat)
      .map((combatant) => {
        const newest = newestTokens.get(combatant.actorId);
        const isThere = newest?.parent?.tokens.has(newest.id ?? "") && !tokens.includes(newest);
        const next = newest && isThere && fighterShownBy(combat, newest) === combatant ? newest : null;
        return { _id: combatant.id, tokenId: next?.id ?? null, sceneId: next?.parent?.id ?? null };
      });
    if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}

/** The linked token that an actor has on the map in play, as the fields of a combatant. */
export function tokenInPlay(actor: Actor.Implementation): { tokenId: string | null; sceneId: string | null } | null {
  const scene = world().scenes.active;
  const token = scene?.tokens.find(({ actorId, actorLink, hidden }) => actorId === actor.id && actorLink && !hidden);
  return scene && token ? { tokenId: token.id, sceneId: scene.id } : null;
}

/** An unlinked token's HP goes with its map. Its combatant would go on as the base actor, and pass its wounds to that. */
export async function removeFightersOf(scene: Scene.Implementation): Promise<void> {
  const isLost = ({ sceneId, tokenId }: Combatant.Implementation): boolean =>
    sceneId === scene.id && scene.tokens.get(tokenId ?? "")?.actorLink === false;
  for (const combat of world().combats) {
    const lost = combat.combatants.filter(isLost).map(({ id }) => id ?? "");
    if (lost.length > 0) await combat.deleteEmbeddedDocuments("Combatant", lost);
  }
}
