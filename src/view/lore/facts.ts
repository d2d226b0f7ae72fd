// C9: what has been revealed of a monster, in words, for a card and for the window that a click on it opens.
import { rulesOf } from "../../rules";
import type { Fight, Fighter } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { ASPECTS } from "../../rules/common/kinds";
import { type Fact, factsOf } from "../../rules/common/reveal";
import { plain } from "../../text/numbers";
import { joinList, type Translate } from "../../text/translate";
import { affinityText } from "../triggers/affinities";
import { itemSentences } from "../triggers/talents";
import { joinSentences } from "../triggers/wording";
import { isRevealed, sees, type Viewer } from "../viewer";

function piecesOf(t: Translate, game: GameId, fact: Fact): string[] {
  if (fact.aspect === "weaknesses") return fact.affinities.flatMap((each) => affinityText(t, each) || []);
  // A number stays on the line of its label.
  if (fact.aspect === "numbers") return fact.figures.map(({ label, value }) => `${t(label)}\u00a0${plain(value)}`);
  if (!fact.talent) return [];
  const { name, kind } = fact.talent;
  const text = joinSentences(t, itemSentences({ t, game, kind }, fact.talent));
  return [text ? t("Lore.talentDoes", { name, text }) : t("Lore.talent", { name })];
}

export const factText = (t: Translate, game: GameId, fact: Fact): string =>
  joinList(t, piecesOf(t, game, fact)) || t("Common.none");

export interface LoreView {
  game: GameId;
  name: string;
  img: string;
  /** One that is not `known` says only that. */
  sections: { label: string; known: boolean; lines: string[] }[];
}

/** What the players know, whoever is looking. Null for one whom the viewer cannot see. */
export function loreView(fight: Fight, fighter: Fighter, viewer: Viewer): LoreView | null {
  if (!sees(viewer, fighter)) return null;
  const { t } = viewer;
  const figures = rulesOf(fight).figures(fight, fighter);
  const sections = ASPECTS.map((aspect) => {
    const known = isRevealed(viewer, fighter, aspect) || (aspect === "numbers" && viewer.openNumbers);
    const lines = known
      ? factsOf(fighter, aspect, figures).map((fact) => factText(t, fight.game, fact))
      : [t("Lore.unknown")];
    return { label: t(`Form.${aspect}`), known, lines };
  });
  return { game: fight.game, name: fighter.name, img: fighter.img, sections };
}
