// The offers to use a weapon, a spell or a consumable, with the figures that stand beside each.
import { elementsIn } from "../../rules/common/elements";
import type { Fighter } from "../../rules/common/fight";
import { conditionHarms, triggersOnUse } from "../../rules/common/intent";
import { sum } from "../../rules/common/parts";
import { MAX_TEXT } from "../../rules/common/schemas";
import type { StatusId } from "../../rules/common/statuses";
import type { D100Input, Plan } from "../../rules/d100/actions";
import { isMelee, weaponChain } from "../../rules/d100/activities/attack";
import type { Consumable, Spell, Weapon } from "../../rules/d100/items";
import { hitParts, powerParts } from "../../rules/d100/totals";
import { UNARMED } from "../../rules/d100/unarmed";
import { plain, signed } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import type { Offer, OfferLook } from "../offers/offer";
import { sparedIn, spareFields } from "../offers/sparing";
import { aimOfTriggers } from "../offers/talents";
import { partsText } from "../viewer";
import { likelyPlan } from "./charging";
import { actionFor } from "./declaring";
import { planOffer } from "./plan-offer";
import { type D100Context, selectedPlan } from "./plans";

function offersOfWeapon(context: D100Context, weapon: Weapon): Offer[] {
  const { fight, fighter, viewer } = context;
  const { t } = viewer;
  const { id, name, img, kind, range } = weapon;
  const power = powerParts(fighter, weapon);
  const { critical, cap } = weaponChain(weapon);
  const offer = (activity: "attack" | "throw", label: string): Offer => {
    const { move, advance } = likelyPlan(context, { activity, item: id });
    const hit = hitParts(fight, fighter, { weapon, move, target: null });
    const totals = { hit: plain(sum(hit)), power: signed(sum(power)) };
    const figures =
      critical === null ? t("Weapon.figuresNoCritical", totals) : t("Weapon.figures", { ...totals, critical, cap });
    const details = [
      advance && t("Intent.advance", { metres: advance }),
      figures,
      ...elementsIn(weapon.elements),
      !isMelee(weapon, activity) && `${range}m`,
    ];
    const detail = details.filter(Boolean).join(" · ");
    const tip = t("Weapon.tip", { hit: partsText(t, hit), power: partsText(t, power) });
    const look: OfferLook = { id: `${activity}:${id}`, label, group: "main", aims: "foe", item: id, img, detail, tip };
    return planOffer(context, { activity, item: id }, look);
  };
  if (kind !== "throwable") return [offer("attack", name)];
  return [offer("attack", name), offer("throw", t("Weapon.throw", { name }))];
}

/** A28: the more a fighter needs its bare hands, the more they are in sight. They have no line on the sheet. */
function unarmedOffers(context: D100Context): Offer[] {
  const { weapons } = context.fighter.statBlock;
  const beside = weapons.some((weapon) => isMelee(weapon, "attack")) ? "more" : "minor";
  const group = weapons.length === 0 ? "main" : beside;
  return offersOfWeapon(context, { ...UNARMED, name: context.viewer.t("Weapon.unarmed") }).map(
    ({ item: _item, detail, ...offer }) => ({ ...offer, group, ...(group === "main" ? { detail } : { tip: detail }) }),
  );
}

export const weaponOffers = (context: D100Context): Offer[] => [
  ...context.fighter.statBlock.weapons.flatMap((weapon) => offersOfWeapon(context, weapon)),
  ...unarmedOffers(context),
];

const statusText = (t: Translate, status: StatusId, removes: boolean): string =>
  t(removes ? "Spell.removes" : "Spell.gives", { status: t(`Status.${status}`) });

function spellDetail(t: Translate, spell: Spell): string {
  const { cost, reach, range, area, effect, digits, bonus, status, removes } = spell;
  const details = [`${t("Pool.mp")} ${cost}`, reach === "far" ? `${range}m` : t(`Choice.reach.${reach}`)];
  if (area) details.push(t("Spell.area"));
  if (effect !== "none") details.push(t(`Spell.${effect}`, { digits, bonus: signed(bonus) }));
  details.push(...elementsIn(spell.elements));
  if (status) details.push(statusText(t, status, removes));
  return details.join(" · ");
}

function usualTargetOf(caster: Fighter, spell: Spell): "ally" | "foe" {
  const { id, reach, effect, status } = spell;
  if (reach === "self" || effect === "healing") return "ally";
  // One that does nothing by the rules is for the GM to rule on, and usually an attack.
  const isBlank = !status && triggersOnUse(caster, id).length === 0;
  return effect === "damage" || isBlank || conditionHarms(caster, spell) ? "foe" : aimOfTriggers(caster, id);
}

function spellOffer(context: D100Context, spell: Spell): Offer {
  const { id, name, img, reach, area } = spell;
  const detail = spellDetail(context.viewer.t, spell);
  const look: OfferLook = { id: `spell:${id}`, label: name, group: "main", item: id, img, detail };
  if (reach === "self") return planOffer(context, { activity: "spell", item: id, targets: [context.fighter.id] }, look);
  return planOffer(
    context,
    { activity: "spell", item: id },
    { ...look, aims: usualTargetOf(context.fighter, spell), wide: area },
  );
}

export const spellOffers = (context: D100Context): Offer[] =>
  context.fighter.statBlock.spells.map((spell) => spellOffer(context, spell));

/** A13: with no declaration to amend, the GM unticks targets before picking the area. */
export function sparingOffer(context: D100Context, spell: Spell): Offer {
  const { id, name } = spell;
  const { t } = context.viewer;
  const label = t("Spell.sparing", { name });
  const living = context.fight.fighters.filter(({ statuses }) => !statuses.dead);
  const plan: Plan = { ...selectedPlan(context), activity: "spell", item: id };
  return {
    id: `spare:${id}`,
    label,
    group: "more",
    form: { title: label, fields: spareFields(t, living, () => false) },
    aims: usualTargetOf(context.fighter, spell),
    build: (targets, values): D100Input => actionFor(context, { ...plan, targets, spared: sparedIn(values) }),
  };
}

function consumableDetail(
  { fighter, viewer: { t } }: D100Context,
  { id, hp, healing, mp, status, removes }: Consumable,
): string {
  const details: string[] = [];
  if (healing || hp) details.push(`${t("Pool.hp")} +${healing || hp}`);
  if (mp) details.push(`${t("Pool.mp")} ${signed(mp)}`);
  if (status) details.push(statusText(t, status, removes));
  details.push(`×${fighter.stock[id] ?? 0}`);
  return details.join(" · ");
}

function consumableOffer(context: D100Context, consumable: Consumable): Offer {
  const { id, name, img } = consumable;
  const detail = consumableDetail(context, consumable);
  const aims = aimOfTriggers(context.fighter, id);
  const look: OfferLook = { id: `item:${id}`, label: name, group: "main", aims, item: id, img, detail };
  return planOffer(context, { activity: "item", item: id, text: name.slice(0, MAX_TEXT) }, look);
}

export function consumableOffers(context: D100Context): Offer[] {
  const { consumables = [] } = context.fighter.statBlock;
  return consumables.map((consumable) => consumableOffer(context, consumable));
}
