// What each game does on every seat after an actor has been edited by hand.
import type { GameId } from "../../rules/common/games";
import { tellOfMindDropped } from "./d6";

type AfterEdit = (actor: Actor.Implementation, options: object) => void;

export const AFTER_EDIT: Record<GameId, AfterEdit | null> = { d100: null, d6: tellOfMindDropped };
