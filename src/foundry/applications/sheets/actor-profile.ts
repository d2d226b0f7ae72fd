// Who an actor is, as its sheet shows it: the figure on its backdrop, and the profile.
import type { FieldView } from "../../../view/forms";
import { ageText } from "../../../view/profile";
import { t } from "../../core/system";
import { profileOf } from "../../models/profile";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { isDisguised } from "../../store/appearance";
import { backdropPath } from "../../store/backdrops";
import { figureOf } from "../../store/figures";
import { layoutOf } from "./games";
import { groupView, type GroupView } from "./groups";
import { inputViews } from "./input-views";
import { under } from "./layout";

/** What anyone sees who may open the sheet. */
export interface Showcase {
  backdrop: string;
  figure: string;
  looks: string;
}

export interface ProfileView {
  /** Under the name. */
  byline: string[];
  /** The short fields. In play mode, only those that are filled in. */
  basics: GroupView;
  /** Looks and story, likewise. */
  prose: FieldView[];
  isBlank: boolean;
}

export function showcaseOf(actor: Actor.Implementation): Showcase {
  const game = gameOfType(actor.type);
  return {
    backdrop: backdropPath(game ? layoutOf(game, isCharacterType(actor.type)).backdrop : "field"),
    figure: figureOf(actor).img,
    looks: isDisguised(actor) ? "" : (profileOf(actor)?.looks ?? ""),
  };
}

function bylineOf(actor: Actor.Implementation): string[] {
  const { race = "", age = "", player = "" } = profileOf(actor) ?? {};
  const playedBy = player && isCharacterType(actor.type) ? t("Profile.playedBy", { player }) : "";
  return [race, ageText(t, age), playedBy].filter(Boolean);
}

export function profileView(actor: Actor.Implementation, editing: boolean): ProfileView {
  const shown = (keys: string[]): FieldView[] =>
    inputViews(actor, under("profile", keys)).filter(({ text }) => editing || text);
  const basics = shown(["shortName", "race", "age", ...(isCharacterType(actor.type) ? ["player"] : [])]);
  const prose = [...shown(["looks"]).map((input) => ({ ...input, hint: t("Profile.looksHint") })), ...shown(["story"])];
  return {
    byline: bylineOf(actor),
    basics: groupView({ id: "profile", hint: "profile" }, basics),
    prose,
    isBlank: basics.length + prose.length === 0,
  };
}
