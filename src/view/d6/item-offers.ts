// The offers to use an attack or a remedy, with the figures that stand beside each.
import { getFighters } from "../../rules/common/fight";
import { triggersOnUse } from "../../rules/common/intent";
import { type Part, sum } from "../../rules/common/parts";
import type { D6Input } from "../../rules/d6/actions";
import { isWastedOn } from "../../rules/d6/care";
import { damageRollOf } from "../../rules/d6/damage";
import { baseDamage, healingOf } from "../../rules/d6/dice";
import type { Attack, Remedy } from "../../rules/d6/items";
import { type Profile, profileOf } from "../../rules/d6/profile";
import { isSingle } from "../../rules/d6/reach";
import type { Translate } from "../../text/translate";
import { type Offer, wasteWarning } from "../offers/offer";
import { aimOfTriggers } from "../offers/talents";
import { partsText } from "../viewer";
import { selectedCombination } from "./combination";
import type { D6Context } from "./context";

function attackDetail({ fighter, viewer: { t } }: D6Context, profile: Profile): string {
  const { target, lead, usesAbility } = profile;
  const { level, bonusDice, critical } = damageRollOf(profile, false, []);
  const [count, sides] = baseDamage(level);
  const figures = { target: sum(target), level, dice: `${count}d${sides}`, bonus: bonusDice, critical: sum(critical) };
  const details = [t("Attack.figures", figures), t(`Choice.range.${lead.range}`), ...lead.elements];
  if (lead.status) {
    const effect = { status: t(`Status.${lead.status}`), turns: lead.rounds };
    details.push(t(lead.rounds > 0 ? "Attack.timedEffect" : "Attack.effect", effect));
  }
  if (usesAbility) details.push(t(fighter.pools.ap > 0 ? "Attack.costsAp" : "Attack.costsMind"));
  return details.join(" · ");
}

export function attackOffer(context: D6Context, { id, img }: Attack): Offer {
  const { fighter, viewer, selections } = context;
  const { t } = viewer;
  const { modifiers } = selections;
  const selected = selectedCombination(context);
  // An attack is not combined with itself.
  const { combine, levels } = selected.combine === id ? { combine: null, levels: null } : selected;
  const profile = profileOf(fighter, { item: id, combine, levels, modifiers });
  // The tip has named the value already.
  const critical = profile.critical.map((part): Part =>
    part.label === "critical" ? { ...part, label: "base" } : part,
  );
  return {
    id: `attack:${id}`,
    label: profile.name,
    group: "main",
    item: id,
    img,
    aims: "foe",
    wide: !isSingle(profile.lead),
    detail: attackDetail(context, profile),
    tip: t("Attack.tip", { target: partsText(t, profile.target), critical: partsText(t, critical) }),
    build: (targets): D6Input => ({
      type: "attack",
      fighter: fighter.id,
      item: id,
      combine,
      levels,
      modifiers,
      targets,
    }),
  };
}

function healingText(t: Translate, level: number): string {
  const { pool, flat } = healingOf(level);
  if (!pool) return Number.isFinite(flat) ? String(flat) : t("Remedy.all");
  const [count, sides] = pool;
  return flat ? `${count}d${sides}+${flat}` : `${count}d${sides}`;
}

export function remedyOffer({ fight, fighter, viewer, selections }: D6Context, remedy: Remedy): Offer {
  const { t } = viewer;
  const { id, name, img, level, cures } = remedy;
  const figures = t("Remedy.figures", {
    amount: remedy.healing || healingText(t, level),
    count: fighter.stock[id] ?? 0,
  });
  return {
    id: `use:${id}`,
    label: name,
    group: "main",
    item: id,
    img,
    aims: aimOfTriggers(fighter, id),
    detail: cures ? `${figures} · ${t("Spell.removes", { status: t(`Status.${cures}`) })}` : figures,
    warning(targets) {
      if (triggersOnUse(fighter, id).length > 0) return null;
      const wasted = getFighters(fight, targets).filter((each) => isWastedOn(remedy, each));
      return wasteWarning(viewer, wasted);
    },
    build: (targets): D6Input => ({
      type: "use",
      fighter: fighter.id,
      item: id,
      targets,
      modifiers: selections.modifiers,
    }),
  };
}
