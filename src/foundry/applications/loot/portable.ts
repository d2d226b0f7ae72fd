// Which items are for sale, and which can be handed over by whom.
import type { GameId } from "../../../rules/common/games";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { formOfItem } from "../../store/forms";
import { isAlly } from "../../store/party";
import { GAME_SCREENS } from "../games";

export const priceOf = ({ system }: Item.Implementation): number => (system as { price?: number }).price ?? 0;

/** Whether its bearer can part with it, as nobody can with a spell or a kick. */
export function isPortable(item: Item.Implementation): boolean {
  const game = gameOfType(item.type);
  return game !== null && GAME_SCREENS[game].isPortable(item);
}

/** Whether this user can give and take things as this actor. */
export const trades = (actor: Actor.Implementation): boolean =>
  !actor.pack && actor.isOwner && (isCharacterType(actor.type) || isAlly(actor));

type Carried = Item.Implementation & { parent: Actor.Implementation };

/** Whether this user can give it away: it is a thing that a character or an ally of theirs carries. */
export function isHandedOver(item: Item.Implementation, game: GameId): item is Carried {
  const { parent } = item;
  return parent !== null && trades(parent) && gameOfType(parent.type) === game && isPortable(item) && !formOfItem(item);
}
