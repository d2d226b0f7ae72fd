import { rulesOf } from "../rules";
import type { Fight, Fighter, Modifier, Rank } from "../rules/common/fight";
import { RANKS } from "../rules/common/fight";
import { actionOf, type Reason, refusal } from "../rules/common/rule-set";
import { defaultsOf, type Field, type Form, type Values } from "./forms";
import { listOf, reasonText, sees, type TotalView, type Viewer } from "./viewer";

/** Something to click, and the action that it comes to. */
export interface Offer {
  id: string;
  label: string;
  /** `main` is in sight, `more` and `gm` are folded away, and `sheet` is not in the tracker. */
  group: "main" | "minor" | "more" | "gm" | "sheet";
  detail?: string;
  tip?: string;
  img?: string;
  /** The item whose line on the sheet has this button. */
  item?: string;
  primary?: boolean;
  /** Asked first. */
  form?: Form;
  /** Whom it is usually aimed at; absent if it needs no target. */
  aims?: "foe" | "ally";
  /** Takes several targets where there are no ranks to decide. */
  wide?: boolean;
  /** What the user must confirm first. */
  warning?(targets: string[]): string | null;
  build(targets: string[], values: Values): object;
}

/** What a user has set up for a fighter's next action. It lives on that user's screen only. */
export interface Draft {
  options: Values;
  /** Those that a macro gives with an item, which count on both sides of that one action. */
  modifiers: Modifier[];
  /** Others who declare the same. */
  also: string[];
}

export const EMPTY_DRAFT: Draft = { options: {}, modifiers: [], also: [] };

export interface Seat<T extends Fight = Fight> {
  fight: T;
  fighter: T["fighters"][number];
  viewer: Viewer;
  draft: Draft;
  /** Whether an action in this encounter is waiting for an answer. */
  waiting?: boolean;
}

export interface Tag {
  text: string;
  tip?: string;
  tone?: "alert" | "quiet";
}

export interface SheetFacts {
  /** The row under the name. One with an `offer` rolls when clicked. */
  stats: (TotalView & { offer?: string })[];
  totals: TotalView[];
  skills: (TotalView & { offer: string })[];
  notices: string[];
}

/** How one game appears in the tracker and on sheets. */
export interface Presenter<T extends Fight = Fight> {
  /** Those whom the table is waiting for. */
  awaited(fight: T): Fighter[];
  ranks(fight: T): readonly Rank[];
  phase(fight: T, viewer: Viewer): string;
  isSpent(fight: T, fighter: T["fighters"][number]): boolean;
  tags(fight: T, fighter: T["fighters"][number], viewer: Viewer): Tag[];
  intent(fight: T, fighter: T["fighters"][number], viewer: Viewer): string | null;
  /** What holds for the whole encounter. */
  conditions(fight: T, viewer: Viewer): Tag[];
  encounterOffers(fight: T, viewer: Viewer): Offer[];
  offers(seat: Seat<T>): Offer[];
  options(seat: Seat<T>): Field[];
  /** Moving to a rank as an action; `detail` is its cost. */
  moveOffer(seat: Seat<T>, to: Rank): Offer;
  sheet(seat: Seat<T>): SheetFacts;
}

export function reasonFor(
  fight: Fight,
  offer: Offer,
  targets: string[],
  values = defaultsOf(offer.form),
): Reason | null {
  const rules = rulesOf(fight);
  return refusal(rules, fight, actionOf(rules, offer.build(targets, values)));
}

/** The question before an item or a spell is spent on those who need none of it. */
export function wasteWarning(viewer: Viewer, wasted: readonly Fighter[]): string | null {
  const names = wasted.filter((each) => sees(viewer, each)).map(({ name }) => name);
  return names.length > 0 ? viewer.t("Confirm.wasted", { names: listOf(viewer.t, names) }) : null;
}

export const isUsualTarget = (offer: Offer, actor: Fighter, target: Fighter): boolean =>
  (offer.aims === "ally") === (actor.post.side === target.post.side);

/** Null if it can be done to anyone; otherwise why it cannot be done to the likeliest target. */
export function whyUnavailable({ fight, fighter, viewer, waiting }: Seat, offer: Offer): Reason | null {
  const rules = rulesOf(fight);
  if (waiting && rules.handler(actionOf(rules, offer.build([], defaultsOf(offer.form)))).turn)
    return { key: "waiting", firm: true };
  if (!offer.aims) return reasonFor(fight, offer, []);
  if (fight.stage.phase === "none") return null;
  const unlikeliness = (each: Fighter): number =>
    (each.statuses.dead ? 20 : 0) + (each === fighter ? 10 : 0) + RANKS.indexOf(each.post.rank);
  const candidates = fight.fighters
    .filter((each) => sees(viewer, each) && isUsualTarget(offer, fighter, each))
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
  let first: Reason | null = null;
  for (const target of candidates) {
    const reason = reasonFor(fight, offer, [target.id]);
    if (!reason) return null;
    first ??= reason;
  }
  return first ?? { key: "nobodyToTarget" };
}

export interface OfferView extends Pick<
  Offer,
  "id" | "label" | "group" | "detail" | "tip" | "img" | "item" | "primary"
> {
  reason: string | null;
  rule?: string;
}

export function offerView(fight: Fight, viewer: Viewer, offer: Offer, reason: Reason | null): OfferView {
  const { id, label, group, detail, tip, img, item, primary } = offer;
  return {
    id,
    label,
    group,
    detail,
    tip,
    img,
    item,
    primary,
    rule: reason?.rule,
    reason: reason && reasonText(viewer, fight, reason),
  };
}
