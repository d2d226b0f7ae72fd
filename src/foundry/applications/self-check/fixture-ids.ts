// How the self-check's temporary documents are known, also after a run that was cut short.
// Every seat loads this at start-up, so it must not import the checks.
import { type GameId, GAMES } from "../../../rules/common/games";
import { SYSTEM } from "../../core/system";
import { cardData } from "../../store/cards";

/** Fixed, so that a card still says where it is from when its encounter is gone. An id has 16 characters. */
export const combatIdOf = (game: GameId): string => `SenretsuCheck${game.slice(1).padStart(3, "0")}`;

export const SCENE_ID = "SenretsuCheckMap";

export const ACTOR_FLAGS = { [SYSTEM]: { selfCheck: true } };

export const isCheckActor = (actor: Actor.Implementation): boolean =>
  foundry.utils.getProperty(actor.flags, `${SYSTEM}.selfCheck`) === true;

export const isCheckFight = (fightId: string | undefined): boolean =>
  GAMES.some((game) => fightId === `Combat.${combatIdOf(game)}`);

export const isCheckCard = (message: ChatMessage.Implementation): boolean => isCheckFight(cardData(message)?.fightId);
