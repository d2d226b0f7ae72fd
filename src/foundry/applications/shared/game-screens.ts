// What the screens need to know of a game. Each game's answers are in its own folder, and games.ts lists them.
import type { ActionInput } from "../../../rules";
import type { KeyUnder } from "../../../rules/common/keys";
import type { ItemType } from "../../models/games";
import type { OurBackdrop } from "../../store/backdrops";

/** An Item subtype that has a heading in the language file. */
export type ListedItemType = ItemType & KeyUnder<"Section">;

export interface GameScreens {
  /** Asks the GM whatever the game's rules leave open, unless that is done. False if it is still open afterwards. */
  prepareWorld(): Promise<boolean>;
  /** Takes the settings as they are for the answers, so that `prepareWorld` asks nothing. */
  acceptSettings(): Promise<void>;
  /** What is set before the starter fight begins. */
  starterActions: readonly ActionInput[];
  starterBackdrop: OurBackdrop;
  /** What the GM can hand out after an adventure, the usual rewards first. */
  rewardTypes: readonly ListedItemType[];
  /** Whether an item of this game is a thing that its bearer can hand over. */
  isPortable(item: Item.Implementation): boolean;
  /** The notes on a card that tell of dice, which the GM can correct. */
  notesWithDice: readonly KeyUnder<"Note">[];
}
