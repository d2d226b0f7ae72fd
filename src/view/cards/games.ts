// How each game's cards differ.
import type { GameId } from "../../rules/common/games";
import { d100CardStyle } from "../d100/cards";
import { d6CardStyle } from "../d6/cards";
import type { CardStyle } from "./style";

const CARD_STYLES: Record<GameId, CardStyle> = { d100: d100CardStyle, d6: d6CardStyle };

export const styleOf = ({ game }: { game: GameId }): CardStyle => CARD_STYLES[game];
