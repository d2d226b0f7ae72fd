// What the battlefield draws besides the fighters, as far as the viewer may know it.
import { type ActionInput, inputAction } from "../../rules";
import type { Fight, Fighter, Rank, Side } from "../../rules/common/fight";
import { defaultsOf } from "../forms";
import type { Aim, Offer, OfferContext } from "../offers/offer";
import { controls, sees, type Viewer } from "../viewer";
import type { RelationKind, Scene, Standoff } from "./game-facts";
import { GAME_FACTS } from "./games";

export interface Relation {
  from: string;
  to: string;
  kind: RelationKind;
  text: string;
}

/** Who goes for, aids or guards another, and each engaged pair once. */
export function relationsOf(fight: Fight, viewer: Viewer): Relation[] {
  return GAME_FACTS[fight.game]
    .links(fight, viewer)
    .filter(({ from, to }) => from !== to && sees(viewer, from) && sees(viewer, to))
    .map(({ from, to, kind }) => ({
      from: from.id,
      to: to.id,
      kind,
      text: viewer.t(`Relation.${kind}`, { who: from.name, whom: to.name }),
    }));
}

const caught = (fight: Fight, input: ActionInput): Fighter[] | null =>
  GAME_FACTS[fight.game].caught(fight, inputAction(fight, input));

const idsSeen = (viewer: Viewer, fighters: Fighter[]): string[] =>
  fighters.filter((each) => sees(viewer, each)).map(({ id }) => id);

/** Whom a click on `target` would catch. It does not ask whether the rules allow that, since a GM can. */
export function caughtBy(fight: Fight, viewer: Viewer, { offer, values }: Aim, target: Fighter): string[] {
  return idsSeen(viewer, caught(fight, offer.build([target.id], values)) ?? [target]);
}

/** Whom an offer catches with no aiming, as a declared plan does, or a spell around its caster. */
export function caughtWithoutTarget({ fight, fighter, viewer }: OfferContext, offer: Offer): string[] {
  // Another's offers would give its plan away.
  if (offer.aims || !controls(viewer, fighter)) return [];
  return idsSeen(viewer, caught(fight, offer.build([], defaultsOf(offer.form))) ?? []);
}

/** Measured from the party's front, so the metres of two opposed ranks add up to the range between them. */
export function rankDistance(fight: Fight, { t }: Viewer, side: Side, rank: Rank): string | null {
  const metres = GAME_FACTS[fight.game].metres(fight, side, rank);
  return metres ? t("Relation.metres", { metres }) : null;
}

export const standoffOf = (fight: Fight, viewer: Viewer): Standoff | null =>
  GAME_FACTS[fight.game].standoff?.(fight, viewer) ?? null;

export const sceneOf = (fight: Fight): Scene => GAME_FACTS[fight.game].scene(fight);
