// C9: what has been revealed of a monster, in brief, for its chip and its figure.
import type { Fighter } from "../../rules/common/fight";
import { knownTalents } from "../../rules/common/reveal";
import { joinList } from "../../text/translate";
import type { Tag } from "../presenter";
import { affinityTags } from "../triggers/affinities";
import { isRevealed, type Viewer } from "../viewer";

/** The GM has the same tags, and so sees what the players know. */
export function loreTags(fighter: Fighter, viewer: Viewer): Tag[] {
  const { t } = viewer;
  const tags: Tag[] = [];
  if (isRevealed(viewer, fighter, "weaknesses")) {
    const known = affinityTags(t, fighter.statBlock.affinities ?? []);
    tags.push(...(known.length > 0 ? known : [{ text: t("Lore.noWeakness"), tone: "quiet" } as const]));
  }
  if (isRevealed(viewer, fighter, "talents")) {
    const names = knownTalents(fighter).map(({ name }) => t("Lore.talent", { name }));
    if (names.length === 0) tags.push({ text: t("Lore.noTalent"), tone: "quiet" });
    else tags.push({ text: t("Lore.talentCount", { count: names.length }), tip: joinList(t, names) });
  }
  if (viewer.isGM && isRevealed(viewer, fighter, "numbers")) tags.push({ text: t("Lore.numbersOpen"), tone: "quiet" });
  return tags.map((tag) => ({ ...tag, tip: `${tag.tip ?? tag.text}${viewer.isGM ? "" : t("Lore.clickToRead")}` }));
}
