import { carriedBy } from "../rules/common/carried";
import { statusIds } from "../rules/common/conditions";
import { rulesOf } from "../rules";
import { type Fight, type Fighter, type Modifier, isRunning, type Rank, type Side } from "../rules/common/fight";
import { roundsLeft } from "../rules/common/timers";
import type { Values } from "./forms";
import { isUsualTarget, type Offer, offerView, type OfferView, reasonFor, type Tag } from "./offers";
import { encounterOffersOf, presenterOf } from "./presenters";
import { controls, listOf, plain, reasonText, sees, seesNumbers, signed, type Viewer } from "./viewer";

export interface Aim {
  actor: Fighter;
  offer: Offer;
  values: Values;
}

export interface BarView {
  text: string;
  percent: number;
  low: boolean;
}

export type ChipOdds = Record<"hit" | "mean" | "drop", string>;
export type OddsOf = (target: Fighter) => ChipOdds | null;

export interface ChipView {
  id: string;
  name: string;
  img: string;
  hp: BarView | null;
  statuses: { id: string; label: string; img?: string }[];
  tags: Tag[];
  intent: string | null;
  up: boolean;
  spent: boolean;
  hidden: boolean;
  defeated: boolean;
  mine: boolean;
  /** While a target is being picked. */
  legal: boolean;
  reason: string | null;
  odds?: ChipOdds | null;
}

export interface TrackerView {
  game: string;
  round: string | null;
  phase: string;
  awaited: string | null;
  conditions: Tag[];
  offers: OfferView[];
  strip: { together: boolean; members: Pick<ChipView, "id" | "name" | "img" | "up" | "spent">[] }[];
  sides: { side: Side; label: string; lanes: { rank: Rank; label: string; chips: ChipView[] }[] }[];
}

export function barView(value: number, max: number): BarView {
  const percent = max > 0 ? Math.round((100 * Math.min(max, Math.max(0, value))) / max) : 0;
  return { text: `${plain(value)}/${plain(max)}`, percent, low: percent <= 25 };
}

export function statusViews(fight: Fight, fighter: Fighter, { t }: Viewer): ChipView["statuses"] {
  const { statuses, conditions } = fighter;
  return statusIds(rulesOf(fight).statuses, fighter)
    .filter((id) => statuses[id])
    .map((id) => {
      const rounds = roundsLeft(fighter, id);
      const name = t(`Status.${id}`);
      return {
        id,
        img: conditions?.find((each) => each.id === id)?.img,
        label: rounds ? t("Tracker.timed", { name, rounds }) : name,
      };
    });
}

function modifierTags(fight: Fight, fighter: Fighter, viewer: Viewer): Tag[] {
  if (!seesNumbers(viewer, fighter)) return [];
  const tag = ({ scope, name, value }: Modifier, tip: string, data: object = {}): Tag => {
    const text = `${viewer.t(`Scope.${fight.game}.${scope}`)} ${signed(value)}`;
    return { text, tip: viewer.t(tip, { name: name || text, ...data }) };
  };
  return [
    ...fighter.post.modifiers.map((each) => tag(each, "Tracker.timed", { rounds: each.rounds })),
    ...carriedBy(fighter).map((each) => tag(each, "Tracker.nextRoll")),
  ];
}

function chipView(fight: Fight, fighter: Fighter, viewer: Viewer, up: boolean, aim: Aim | null): ChipView {
  const presenter = presenterOf(fight);
  const { id, name, img, hidden, pools, sheet, statuses } = fighter;
  const reason = aim && reasonFor(fight, aim.offer, [id], aim.values);
  const isUsual = aim !== null && isUsualTarget(aim.offer, aim.actor, fighter);
  const worthExplaining = isUsual && reason && fighter !== aim.actor;
  return {
    ...{ id, name, img, hidden, up },
    hp: seesNumbers(viewer, fighter) ? barView(pools.hp, sheet.maxHp) : null,
    statuses: statusViews(fight, fighter, viewer),
    tags: [...presenter.tags(fight, fighter, viewer), ...modifierTags(fight, fighter, viewer)],
    intent: presenter.intent(fight, fighter, viewer),
    spent: presenter.isSpent(fight, fighter),
    defeated: Boolean(statuses.dead),
    mine: controls(viewer, fighter),
    legal: isUsual && reason === null,
    reason: worthExplaining ? reasonText(viewer, fight, reason) : null,
  };
}

function awaitedText(fight: Fight, viewer: Viewer, names: string[]): string | null {
  const beaten = isRunning(fight) && rulesOf(fight).beaten(fight);
  if (beaten) return viewer.t(`Tracker.beaten.${beaten}`);
  if (names.length === 0) return null;
  const key = fight.stage.phase === "declare" ? "undeclared" : names.length > 1 ? "together" : "up";
  return viewer.t(`Tracker.${key}`, { names: listOf(viewer.t, names) });
}

export function trackerView(fight: Fight, viewer: Viewer, aim: Aim | null, oddsOf?: OddsOf): TrackerView {
  const { t } = viewer;
  const presenter = presenterOf(fight);
  const awaited = new Set(presenter.awaited(fight).filter((each) => sees(viewer, each)));
  const visible = fight.fighters.filter((each) => sees(viewer, each));
  const chips = new Map(visible.map((each) => [each.id, chipView(fight, each, viewer, awaited.has(each), aim)]));
  for (const fighter of visible) {
    const chip = chips.get(fighter.id);
    if (chip?.legal) chip.odds = oddsOf?.(fighter);
  }
  const chipsOf = (ids: string[]): ChipView[] => ids.flatMap((id) => chips.get(id) ?? []);
  const lane = (side: Side, rank: Rank): TrackerView["sides"][number]["lanes"][number] => ({
    rank,
    label: t(`Rank.${fight.game}.${rank}`),
    chips: chipsOf(visible.filter(({ post }) => post.side === side && post.rank === rank).map(({ id }) => id)),
  });
  const ranks = presenter.ranks(fight);
  const { surprised, round } = fight.stage;
  return {
    game: fight.game,
    round: isRunning(fight) ? t(`Tracker.round.${fight.game}`, { round: fight.stage.round }) : null,
    phase: isRunning(fight) ? presenter.phase(fight, viewer) : t(`Tracker.phase.${fight.stage.phase}`),
    awaited: awaitedText(
      fight,
      viewer,
      [...awaited].map(({ name }) => name),
    ),
    conditions: [
      ...presenter.conditions(fight, viewer),
      ...(surprised && round <= 1 ? [{ text: t(`Tag.surprised.${surprised}`) }] : []),
    ],
    offers: encounterOffersOf(fight, viewer).map((offer) =>
      offerView(fight, viewer, offer, reasonFor(fight, offer, [])),
    ),
    strip: rulesOf(fight)
      .order(fight)
      .map(chipsOf)
      .filter((members) => members.length > 0)
      .map((members) => ({
        together: members.length > 1,
        members: fight.stage.phase === "act" ? members : members.map((each) => ({ ...each, up: false })),
      })),
    // Mirrored, so that the two fronts meet in the middle.
    sides: [
      { side: "foes", label: t("Side.foes"), lanes: ranks.toReversed().map((rank) => lane("foes", rank)) },
      { side: "party", label: t("Side.party"), lanes: ranks.map((rank) => lane("party", rank)) },
    ],
  };
}
