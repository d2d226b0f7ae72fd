// The encounter as the combat tracker shows it to one viewer.
import { rulesOf } from "../../rules";
import { type Fight, type Fighter, isRunning, type Rank, type Side } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { presenterOf } from "../games";
import { encounterOffersOf } from "../offers/all";
import { type Aim, type OfferView, offerView, reasonFor } from "../offers/offer";
import type { Tag } from "../presenter";
import { sees, type Viewer } from "../viewer";
import { type ChipView, chipView, type OddsOf } from "./chip";

/** One place in the acting order. */
export interface StripGroupView {
  together: boolean;
  members: Pick<ChipView, "id" | "name" | "img" | "up" | "spent">[];
}

export interface LaneView {
  rank: Rank;
  label: string;
  chips: ChipView[];
}

export interface SideView {
  side: Side;
  label: string;
  lanes: LaneView[];
}

export interface TrackerView {
  game: GameId;
  round: string | null;
  phase: string;
  awaited: string | null;
  conditions: Tag[];
  offers: OfferView[];
  strip: StripGroupView[];
  sides: SideView[];
}

/** By fighter id. One whom the viewer cannot see has none. */
type Chips = ReadonlyMap<string, ChipView>;

function phaseText(fight: Fight, viewer: Viewer): string {
  const { phase } = fight.encounter;
  if (phase === "setup" || phase === "over") return viewer.t(`Tracker.phase.${phase}`);
  return presenterOf(fight).phase(fight, viewer);
}

function awaitedText(fight: Fight, { t }: Viewer, awaited: Fighter[]): string | null {
  const beaten = isRunning(fight) ? rulesOf(fight).beaten(fight) : null;
  if (beaten) return t(`Tracker.beaten.${beaten}`);
  const names = awaited.map(({ name }) => name);
  return names.length > 0 ? presenterOf(fight).awaitedText(fight, t, names) : null;
}

function conditionTags(fight: Fight, viewer: Viewer): Tag[] {
  const { surprised, round } = fight.encounter;
  const tags = presenterOf(fight).conditions(fight, viewer);
  return surprised && round <= 1 ? [...tags, { text: viewer.t(`Tag.surprised.${surprised}`) }] : tags;
}

function stripOf(fight: Fight, chips: Chips): StripGroupView[] {
  // To be awaited for anything but one's turn is no place in the order.
  const takesTurns = fight.encounter.phase === "act";
  const groups = rulesOf(fight)
    .order(fight)
    .map((ids) => ids.flatMap((id) => chips.get(id) ?? []));
  return groups
    .filter((members) => members.length > 0)
    .map((members) => ({
      together: members.length > 1,
      members: takesTurns ? members : members.map((each) => ({ ...each, up: false })),
    }));
}

function sideView(fight: Fight, { t }: Viewer, chips: Chips, side: Side): SideView {
  const presenter = presenterOf(fight);
  const lanes = presenter.ranks(fight).map((rank): LaneView => {
    const standing = fight.fighters.filter(({ combatant }) => combatant.side === side && combatant.rank === rank);
    return { rank, label: presenter.rankLabel(t, rank), chips: standing.flatMap(({ id }) => chips.get(id) ?? []) };
  });
  // Mirrored, so that the two fronts meet in the middle.
  return { side, label: t(`Side.${side}`), lanes: side === "foes" ? lanes.toReversed() : lanes };
}

export function trackerView(fight: Fight, viewer: Viewer, aim: Aim | null, oddsOf?: OddsOf): TrackerView {
  const isSeen = (fighter: Fighter): boolean => sees(viewer, fighter);
  const awaited = presenterOf(fight).awaited(fight).filter(isSeen);
  const chips = new Map<string, ChipView>();
  for (const fighter of fight.fighters.filter(isSeen)) {
    const chip = chipView(fight, fighter, viewer, awaited.includes(fighter), aim);
    chips.set(fighter.id, chip.legal ? { ...chip, odds: oddsOf?.(fighter) } : chip);
  }
  const offers = encounterOffersOf(fight, viewer);
  return {
    game: fight.game,
    round: isRunning(fight) ? viewer.t(`Tracker.round.${fight.game}`, { round: fight.encounter.round }) : null,
    phase: phaseText(fight, viewer),
    awaited: awaitedText(fight, viewer, awaited),
    conditions: conditionTags(fight, viewer),
    offers: offers.map((offer) => offerView(fight, viewer, offer, reasonFor(fight, offer, []))),
    strip: stripOf(fight, chips),
    sides: [sideView(fight, viewer, chips, "foes"), sideView(fight, viewer, chips, "party")],
  };
}
