import { type Fighter, findFighter, isRunning, type Rank, RANKS } from "../../rules/common/fight";
import { sum } from "../../rules/common/parts";
import { MAX_TEXT } from "../../rules/common/schemas";
import { type Plan, TERRAINS } from "../../rules/d100/actions";
import { DIFFICULTY } from "../../rules/d100/dice";
import { isOnTheWay, spellTargets } from "../../rules/d100/ranks";
import { type Consumable, type Spell, spellOf, STATS, type Weapon } from "../../rules/d100/state";
import { hitParts, powerParts, weaponCap } from "../../rules/d100/totals";
import { wastedOn } from "../../rules/d100/waste";
import { choicesOf, field, type Field, ticked } from "../forms";
import { type Offer, wasteWarning } from "../offers";
import { adjustOffer } from "../pools";
import { partsText, plain, signed, type Translate } from "../viewer";
import { actionFor, type D100Seat, draftedPlan, intentText, moveCost, standingPlan } from "./plans";

/** A declaration spends nothing, and may be meant for a wound that is yet to come. */
const warningFor = ({ fight, fighter, viewer }: D100Seat, plan: Plan): string | null =>
  fight.stage.phase === "declare" ? null : wasteWarning(viewer, wastedOn(fight, fighter, plan));

function deedOffer(seat: D100Seat, id: string, fixed: Partial<Plan>, rest: Partial<Offer>): Offer {
  const plan = { ...draftedPlan(seat), ...fixed };
  return {
    ...{ id, label: rest.label ?? seat.viewer.t(`Offer.${id}`), group: "minor" },
    warning: (targets) => warningFor(seat, { ...plan, targets: fixed.targets ?? targets }),
    build: (targets, { text }) =>
      actionFor(seat, { ...plan, targets: fixed.targets ?? targets, text: String(text ?? plan.text) }),
    ...rest,
  };
}

function weaponOffers(seat: D100Seat, weapon: Weapon): Offer[] {
  const { fight, fighter, viewer } = seat;
  const { t } = viewer;
  const { id, name, img, kind, critical, range } = weapon;
  const { move } = standingPlan(seat) ?? draftedPlan(seat);
  const hit = hitParts(fight, fighter, { weapon, move, target: null });
  const power = powerParts(fighter, weapon);
  const figures = t("Weapon.figures", {
    hit: plain(sum(hit)),
    power: signed(sum(power)),
    critical: critical ?? "–",
    cap: weaponCap(weapon),
  });
  const ranged = `${figures} · ${range}m`;
  const tip = t("Weapon.tip", { hit: partsText(t, hit), power: partsText(t, power) });
  const shared = { group: "main", aims: "foe", item: id, img, tip } as const;
  const detail = kind === "melee" || kind === "throwable" ? figures : ranged;
  const usual = deedOffer(seat, `attack:${id}`, { deed: "attack", item: id }, { ...shared, label: name, detail });
  if (kind !== "throwable") return [usual];
  const label = t("Weapon.throw", { name });
  return [usual, deedOffer(seat, `throw:${id}`, { deed: "throw", item: id }, { ...shared, label, detail: ranged })];
}

function spellDetail(t: Translate, spell: Spell): string {
  const { cost, reach, range, area, effect, digits, bonus, status, removes } = spell;
  return [
    `${t("Pool.mp")} ${cost}`,
    reach === "far" ? `${range}m` : t(`Choice.reach.${reach}`),
    ...(area ? [t("Spell.area")] : []),
    ...(effect === "none" ? [] : [t(`Spell.${effect}`, { digits, bonus: signed(bonus) })]),
    ...(status ? [t(removes ? "Spell.removes" : "Spell.gives", { status: t(`Status.${status}`) })] : []),
  ].join(" · ");
}

const BOONS = ["invisible", "waterBreathing", "pressureEase", "blizzardGear"];

function spellOffer(seat: D100Seat, spell: Spell): Offer {
  const { id, name, img, effect, status, removes, reach, area } = spell;
  const helps = effect === "healing" || (effect === "none" && (removes || BOONS.includes(status)));
  const look = { group: "main", label: name, img, item: id, detail: spellDetail(seat.viewer.t, spell) } as const;
  if (reach === "self")
    return deedOffer(seat, `spell:${id}`, { deed: "spell", item: id, targets: [seat.fighter.id] }, look);
  return deedOffer(
    seat,
    `spell:${id}`,
    { deed: "spell", item: id },
    { ...look, aims: helps ? "ally" : "foe", wide: area },
  );
}

function consumableOffer(seat: D100Seat, { id, name, img, hp, mp, status, removes }: Consumable): Offer {
  const { t } = seat.viewer;
  const detail = [
    ...(hp ? [`${t("Pool.hp")} ${signed(hp)}`] : []),
    ...(mp ? [`${t("Pool.mp")} ${signed(mp)}`] : []),
    ...(status ? [t(removes ? "Spell.removes" : "Spell.gives", { status: t(`Status.${status}`) })] : []),
    `×${seat.fighter.stock[id] ?? 0}`,
  ].join(" · ");
  const look = { group: "main", label: name, img, item: id, detail, aims: "ally" } as const;
  return deedOffer(seat, `item:${id}`, { deed: "item", item: id, text: name.slice(0, MAX_TEXT) }, look);
}

const spareFields = (t: Translate, fighters: readonly Fighter[], spared: readonly string[]): Field[] =>
  fighters.map(({ id, name }) => field(t, `spare-${id}`, spared.includes(id), { label: t("Form.spare", { name }) }));

/** A13: with no declaration to amend, the GM unticks targets before picking the area. */
function sparingOffer(seat: D100Seat, spell: Spell): Offer {
  const { id, name } = spell;
  const { t } = seat.viewer;
  const label = t("Spell.sparing", { name });
  const living = seat.fight.fighters.filter(({ statuses }) => !statuses.dead);
  const plan: Plan = { ...draftedPlan(seat), deed: "spell", item: id };
  return {
    ...{ id: `spare:${id}`, label, group: "more", form: { title: label, fields: spareFields(t, living, []) } },
    aims: spellOffer(seat, spell).aims ?? "ally",
    build: (targets, values) => actionFor(seat, { ...plan, targets, spared: ticked(values, "spare-") }),
  };
}

function turnOffer({ fighter, viewer }: D100Seat, type: "pass" | "delay", label: string): Offer {
  return { id: type, label: viewer.t(`Offer.${label}`), group: "minor", build: () => ({ type, fighter: fighter.id }) };
}

function freshOffers(seat: D100Seat): Offer[] {
  const { fight, fighter, viewer } = seat;
  const { t } = viewer;
  const gear = [
    ...fighter.sheet.weapons.flatMap((weapon) => weaponOffers(seat, weapon)),
    ...fighter.sheet.spells.map((spell) => spellOffer(seat, spell)),
    ...(fighter.sheet.consumables ?? []).map((each) => consumableOffer(seat, each)),
  ];
  const stand = fighter.statuses.prone ? [deedOffer(seat, "stand", { deed: "stand" }, {})] : [];
  if (!isRunning(fight)) return [...gear, ...stand];
  const { to, move } = draftedPlan(seat);
  const form = { title: t("Offer.other"), intro: t("Form.otherIntro"), fields: [field(t, "text", "")] };
  return [
    ...gear,
    deedOffer(seat, "guard", { deed: "guard" }, { aims: "ally" }),
    ...stand,
    deedOffer(seat, "move", { deed: "move" }, { label: t(to || move !== "still" ? "Offer.moveOnly" : "Offer.pass") }),
    deedOffer(seat, "other", { deed: "other" }, { form }),
    ...(fight.stage.phase === "act" ? [turnOffer(seat, "delay", "delay")] : []),
    ...fighter.sheet.spells.filter(({ area }) => area && viewer.isGM).map((spell) => sparingOffer(seat, spell)),
  ];
}

/** A11: carry out, retarget, shorten or cancel. */
function declaredOffers(seat: D100Seat, declared: Plan): Offer[] {
  const { fight, fighter, viewer, draft } = seat;
  const { t } = viewer;
  const plan = { ...declared, modifiers: [...declared.modifiers, ...draft.modifiers] };
  const offer = (
    id: string,
    build: (...args: Parameters<Offer["build"]>) => Partial<Plan>,
    rest: Partial<Offer> = {},
  ): Offer => ({
    ...{ id, label: t(`Offer.${id}`), group: "minor", ...rest },
    build: (targets, values) => actionFor(seat, { ...plan, ...build(targets, values) }),
  });
  const detail = intentText(fight, fighter, viewer) ?? undefined;
  const offers = [
    offer("carryOut", () => ({}), {
      group: "main",
      primary: true,
      detail,
      item: plan.item ?? undefined,
      warning: () => warningFor(seat, plan),
    }),
  ];
  if (plan.targets.length > 0) {
    const aims = findFighter(fight, plan.targets[0])?.post.side === fighter.post.side ? "ally" : "foe";
    const warning = (targets: string[]): string | null => warningFor(seat, { ...plan, targets });
    offers.push(offer("retarget", (targets) => ({ targets }), { aims, warning }));
  }
  const [from, goal] = [fighter.post.rank, plan.to];
  if (goal && goal !== from) {
    const stops = RANKS.filter((rank) => isOnTheWay(from, goal, rank));
    const stop = field(t, "to", from, { choices: choicesOf(t, "Rank.d100", stops) });
    offers.push(
      offer("shorten", (_, { to }) => ({ to: to as Rank }), { form: { title: t("Offer.shorten"), fields: [stop] } }),
    );
  }
  if (plan.deed !== "move" && (plan.to || plan.move !== "still")) {
    offers.push(offer("moveOnly", () => ({ deed: "move", item: null, targets: [] })));
  }
  const spell = plan.deed === "spell" ? spellOf(fighter, plan.item) : undefined;
  if (spell?.area && viewer.isGM) {
    const fields = spareFields(t, spellTargets(fight, spell, { ...plan, spared: [] }), plan.spared);
    offers.push(
      offer("spare", (_, values) => ({ spared: ticked(values, "spare-") }), {
        form: { title: t("Offer.spare"), fields },
      }),
    );
  }
  // Any other deed needs the GM's leave.
  const taken = ["move", "delay", plan.deed, `${plan.deed}:${plan.item}`, `spare:${plan.item}`];
  const others = freshOffers(seat).filter(({ id }) => !taken.includes(id));
  return [
    ...offers,
    turnOffer(seat, "delay", "delay"),
    turnOffer(seat, "pass", "cancel"),
    ...others.map((each): Offer => ({ ...each, group: "more" })),
  ];
}

function checkOffers({ fighter, viewer: { t } }: D100Seat): Offer[] {
  const stats = [...STATS.map((id) => ({ id, name: t(`Part.${id}`) })), ...fighter.sheet.skills];
  const roll = (stat: unknown, difficulty: unknown): object => ({
    type: "check",
    fighter: fighter.id,
    stat,
    difficulty,
  });
  const fields = [
    field(t, "stat", "strength", { choices: stats.map(({ id, name }) => ({ value: id, label: name })) }),
    field(t, "difficulty", 0, { ...DIFFICULTY, hint: t("Form.difficultyHint") }),
  ];
  return [
    ...stats.map(({ id, name }): Offer => ({
      id: `check:${id}`,
      label: name,
      group: "sheet",
      build: () => roll(id, 0),
    })),
    {
      ...{ id: "check", label: t("Offer.check"), group: "minor", form: { title: t("Offer.check"), fields } },
      build: (_, { stat, difficulty }) => roll(stat, difficulty),
    },
  ];
}

function careOffers({ fight, fighter, viewer }: D100Seat): Offer[] {
  const { t } = viewer;
  const { id, pools, statuses, post } = fighter;
  const offers: Offer[] = [];
  if (!isRunning(fight)) {
    const build = (targets: string[]): object => ({ type: "firstAid", fighter: id, targets });
    offers.push({ id: "firstAid", label: t("Offer.firstAid"), group: "minor", aims: "ally", build });
  }
  if (viewer.isGM && pools.hp <= 0 && !statuses.dead) {
    offers.push({
      id: "survive",
      label: t("Offer.survive"),
      group: "gm",
      build: () => ({ type: "survive", targets: [id] }),
    });
  }
  const terrains = TERRAINS.filter((each) => fight.stage.terrains.includes(each));
  if (viewer.isGM && terrains.length > 0) {
    const fields = terrains.map((each) =>
      field(t, `terrain-${each}`, post.exempt.includes(each), { label: t(`Status.${each}`) }),
    );
    offers.push({
      ...{ id: "exempt", label: t("Tool.exempt"), group: "gm" },
      form: { title: t("Tool.exempt"), intro: t("Form.exemptIntro", { name: fighter.name }), fields },
      build: (_, values) => ({ type: "exempt", targets: [id], terrains: ticked(values, "terrain-") }),
    });
  }
  return offers;
}

export function fighterOffers(seat: D100Seat): Offer[] {
  const declared = standingPlan(seat);
  return [
    ...(declared ? declaredOffers(seat, declared) : freshOffers(seat)),
    ...careOffers(seat),
    ...checkOffers(seat),
    adjustOffer(seat.fight, seat.fighter, seat.viewer.t),
  ];
}

export function moveOffer(seat: D100Seat, to: Rank): Offer {
  const declared = standingPlan(seat);
  const plan: Plan = declared ? { ...declared, to, deed: "move", item: null, targets: [] } : draftedPlan(seat, to);
  const label = seat.viewer.t("Offer.moveOnly");
  return { id: "move", label, group: "minor", detail: moveCost(seat, plan), build: () => actionFor(seat, plan) };
}
