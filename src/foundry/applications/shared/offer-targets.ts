// Where an offer's targets come from, other than the tracker: the map, or a dialog.
import { WORLD } from "../../../referee/requests";
import type { Fighter } from "../../../rules/common/fight";
import { field, textIn, ticked } from "../../../view/forms";
import { isUsualTarget, type Offer, type OfferContext } from "../../../view/offers/offer";
import { sees } from "../../../view/viewer";
import { t, world } from "../../core/system";
import { looseFight } from "../../store/fights";
import { partyOf } from "../../store/party";
import { askForm } from "./dialogs";
import type { LoadedContext } from "./offer-context";

export const targetedActors = (): Actor.Implementation[] =>
  [...world().user.targets].flatMap(({ actor }) => actor ?? []);

/** Tokens targeted on the map, unless they are plainly left over from another action. */
export function mapTargets({ fight, fighter }: OfferContext, offer: Offer): string[] {
  const uuids = targetedActors().map(({ uuid }) => uuid);
  const targets = fight.fighters.filter((each) => uuids.includes(each.uuid) && isUsualTarget(offer, fighter, each));
  const ids = targets.map(({ id }) => id);
  // In an encounter the ranks decide whom else a wide action reaches.
  const ranksDecide = offer.wide && fight.encounter.phase !== "none";
  return ranksDecide ? ids.slice(0, 1) : ids;
}

/** Outside an encounter, the party and anyone whom the user can see or has targeted are in reach. */
export function withBystanders(context: LoadedContext): LoadedContext {
  if (context.fightId !== WORLD) return context;
  const { game } = context.fight;
  const known = world().actors.filter(({ visible }) => visible);
  const others = looseFight(game, [...targetedActors(), ...partyOf(game), ...known]);
  const fighters = [context.fighter, ...others.fighters.filter(({ id }) => id !== context.fighter.id)];
  return { ...context, fight: { ...context.fight, fighters } };
}

export async function askTargets(
  { fight, fighter, viewer: who }: OfferContext,
  offer: Offer,
): Promise<string[] | null> {
  const usual = (each: Fighter): number => Number(isUsualTarget(offer, fighter, each));
  const candidates = fight.fighters.filter((each) => sees(who, each)).sort((a, b) => usual(b) - usual(a));
  const choices = candidates.map(({ id, name }) => ({ value: id, label: name }));
  const ticks = choices.map(({ value, label }) => field(t, `target-${value}`, false, { label }));
  const fields = offer.wide ? ticks : [field(t, "target", choices[0]?.value ?? "", { choices })];
  const values = await askForm({ title: offer.label, intro: t("Form.pickTargets"), fields });
  if (!values) return null;
  return offer.wide ? ticked(values, "target-") : [textIn(values, "target")];
}
