import type { GameId } from "../../rules/common/fight";
import { SYSTEM } from "../system";
import { cardData } from "../table/cards";

// How the self-check's temporary documents are known, also after a run that was cut short.

/** Fixed, so that a card still says where it is from when its encounter is gone. */
export const COMBAT_IDS: Record<GameId, string> = { d100: "SenretsuCheck100", d6: "SenretsuCheck006" };

export const SCENE_ID = "SenretsuCheckMap";

export const ACTOR_FLAGS = { [SYSTEM]: { selfCheck: true } };

export const isCheckActor = (actor: Actor.Implementation): boolean =>
  foundry.utils.getProperty(actor.flags, `${SYSTEM}.selfCheck`) === true;

export const isCheckPlace = (place: string | undefined): boolean =>
  Object.values(COMBAT_IDS).some((id) => place === `Combat.${id}`);

export const isCheckCard = (message: ChatMessage.Implementation): boolean => isCheckPlace(cardData(message)?.place);
