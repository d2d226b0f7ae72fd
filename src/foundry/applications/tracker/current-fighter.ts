// The fighter whose panel the tracker shows to this user, and what that fighter is aiming.
import { type Fight, type Fighter, findFighter } from "../../../rules/common/fight";
import type { Aim } from "../../../view/offers/offer";
import { controls } from "../../../view/viewer";
import { viewer } from "../../core/system";
import type { LoadedFight } from "../../store/fights";
import { views } from "../shared/lazy-views";
import { type LoadedContext, offerContextOf, offerOf } from "../shared/offer-context";
import { userState } from "../shared/user-state";
import { viewedFight } from "./viewed";

/** Changes when the table starts to wait for someone else. */
function momentOf(fight: Fight): string {
  const { round, phase } = fight.encounter;
  const awaited = views().presenterOf(fight).awaited(fight);
  return [round, phase, ...awaited.map(({ id }) => id)].join();
}

export function pickFighter(fight: Fight, { id }: Fighter): void {
  userState.picked = { fighter: id, during: momentOf(fight) };
}

/** The one aiming, the one picked, or else whoever of the user's own is awaited. */
export function panelContext(loaded: LoadedFight): LoadedContext | null {
  const { fight } = loaded;
  const { aiming, picked } = userState;
  const stillPicked = picked?.during === momentOf(fight) ? picked.fighter : null;
  const chosen = [aiming?.fighter, stillPicked].flatMap((id) => findFighter(fight, id) ?? []);
  const candidates = [...chosen, ...views().presenterOf(fight).awaited(fight), ...fight.fighters];
  const who = viewer();
  const fighter = candidates.find((each) => controls(who, each));
  return fighter ? offerContextOf(loaded, fighter) : null;
}

export function currentContext(): LoadedContext | null {
  const loaded = viewedFight();
  return loaded && panelContext(loaded);
}

export function currentAim(context: LoadedContext): Aim | null {
  const { aiming } = userState;
  if (aiming?.fightId !== context.fightId || aiming.fighter !== context.fighter.id) return null;
  const offer = offerOf(context, aiming.offer);
  return offer ? { actor: context.fighter, offer, values: aiming.values } : null;
}
