// The rolls that the GM can call for in each game. Only the party window loads this.
import type { GameId } from "../../rules/common/games";
import { d100CallStyle } from "../d100/call";
import { d6CallStyle } from "../d6/call";
import type { CallStyle } from "./call";

export const CALL_STYLES: Record<GameId, CallStyle> = { d100: d100CallStyle, d6: d6CallStyle };
