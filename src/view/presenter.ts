// What each game tells the tracker and the sheets, so that neither has to know the game.
import type { Fight, Fighter, Rank, Scope } from "../rules/common/fight";
import type { Translate } from "../text/translate";
import type { Field } from "./forms";
import type { Offer, OfferContext } from "./offers/offer";
import type { Viewer } from "./viewer";

export interface Tag {
  text: string;
  tip?: string;
  tone?: "alert" | "quiet";
}

/** How a fighter's figure stands. One that is `away` has fled or is hiding. */
export type Pose = "standing" | "prone" | "fallen" | "away";

/** How one game appears in the tracker and on sheets. */
export interface Presenter<T extends Fight = Fight> {
  /** Those whom the table is waiting for. */
  awaited(fight: T): Fighter[];
  /** Says that these are awaited. There is at least one. */
  awaitedText(fight: T, t: Translate, names: string[]): string;
  ranks(fight: T): readonly Rank[];
  rankLabel(t: Translate, rank: Rank): string;
  scopeLabel(t: Translate, scope: Scope): string;
  /** Where a running fight stands within its round. */
  phase(fight: T, viewer: Viewer): string;
  /** Whether the fighter has nothing left to do this round. */
  isSpent(fight: T, fighter: T["fighters"][number]): boolean;
  pose(fighter: T["fighters"][number]): Pose;
  tags(fight: T, fighter: T["fighters"][number], viewer: Viewer): Tag[];
  /** What the fighter means to do, as far as the viewer may know. */
  intent(fight: T, fighter: T["fighters"][number], viewer: Viewer): string | null;
  /** Those who could be given the same action along with `fighter`, whoever controls them. */
  peers(fight: T, fighter: T["fighters"][number]): Fighter[];
  /** What holds for the whole encounter. */
  conditions(fight: T, viewer: Viewer): Tag[];
  encounterOffers(fight: T, viewer: Viewer): Offer[];
  offers(context: OfferContext<T>): Offer[];
  /** The fields above the offers, whose values become `Selections.options`. */
  options(context: OfferContext<T>): Field[];
  /** Moving to a rank as an action; `detail` is its cost. */
  moveOffer(context: OfferContext<T>, to: Rank): Offer;
}
