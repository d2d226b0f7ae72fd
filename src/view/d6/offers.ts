import { getFighters, isRunning, type Rank } from "../../rules/common/fight";
import { sum } from "../../rules/common/parts";
import { fumbleCouldKill, isWastedOn } from "../../rules/d6/care";
import { PURPOSE_SKILLS } from "../../rules/d6/deeds";
import { baseDamage, growthCost, healingOf, MAX_LEVEL } from "../../rules/d6/dice";
import { upNow, whyNoSwap } from "../../rules/d6/order";
import { profileOf } from "../../rules/d6/profile";
import { isSingle } from "../../rules/d6/reach";
import { skillParts } from "../../rules/d6/skills";
import {
  type Attack,
  attackOf,
  type D6Fight,
  type Remedy,
  type Skill,
  skillOf,
  STANDING_ANSWERS,
} from "../../rules/d6/state";
import { choicesOf, field, type Field } from "../forms";
import { type Offer, type Seat, wasteWarning } from "../offers";
import { adjustOffer } from "../pools";
import { partsText, plain, sees, type Translate } from "../viewer";

export type D6Seat = Seat<D6Fight>;

export const skillName = (t: Translate, { id, name }: Skill): string => name ?? t(`Skill.${id}`);

function drafted({ fighter, draft }: D6Seat): { combine: string | null; levels: number | null } {
  const id = String(draft.options.combine ?? "");
  const combine = attackOf(fighter, id) || skillOf(fighter, id) ? id : null;
  return { combine, levels: combine && draft.options.levels ? Number(draft.options.levels) : null };
}

const effectText = (t: Translate, { status, rounds }: Attack): string =>
  t(rounds > 0 ? "Attack.timedEffect" : "Attack.effect", { status: t(`Status.${status}`), turns: rounds });

function rollTip({ fighter, viewer: { t } }: D6Seat, skill: string): string {
  const target = sum(skillParts(fighter, skill, "check"));
  return t("Offer.rolls", { skill: t(`Skill.${skill}`), target: plain(target) });
}

function attackOffer(seat: D6Seat, { id, img }: Attack): Offer {
  const { fighter, viewer, draft } = seat;
  const { t } = viewer;
  const { combine, levels } = drafted(seat);
  const alone = combine === null || combine === id;
  const strike = {
    item: id,
    combine: alone ? null : combine,
    levels: alone ? null : levels,
    modifiers: draft.modifiers,
  };
  const { lead, name, level, target, critical, usesAbility } = profileOf(fighter, strike);
  const [count, sides] = baseDamage(level);
  const figures = {
    target: sum(target),
    level,
    dice: `${count}d${sides}`,
    bonus: lead.bonusDice,
    critical: sum(critical),
  };
  const cost = fighter.pools.ap > 0 ? "Attack.costsAp" : "Attack.costsMind";
  return {
    ...{ id: `attack:${id}`, label: name, group: "main", item: id, img, aims: "foe", wide: !isSingle(lead) },
    detail: [
      t("Attack.figures", figures),
      t(`Choice.range.${lead.range}`),
      ...lead.elements,
      ...(lead.status ? [effectText(t, lead)] : []),
      ...(usesAbility ? [t(cost)] : []),
    ].join(" · "),
    tip: t("Attack.tip", { target: partsText(t, target), critical: partsText(t, critical) }),
    build: (targets) => ({ type: "attack", fighter: fighter.id, ...strike, targets }),
  };
}

function remedyOffer({ fight, fighter, viewer, draft }: D6Seat, remedy: Remedy): Offer {
  const { t } = viewer;
  const { id, name, img, level, cures } = remedy;
  const { pool, flat } = healingOf(level);
  const amount = pool
    ? `${pool[0]}d${pool[1]}${flat ? `+${flat}` : ""}`
    : Number.isFinite(flat)
      ? flat
      : t("Remedy.all");
  const figures = t("Remedy.figures", { amount, count: fighter.stock[id] ?? 0 });
  return {
    ...{ id: `use:${id}`, label: name, group: "main", item: id, img, aims: "ally" },
    detail: cures ? `${figures} · ${t("Spell.removes", { status: t(`Status.${cures}`) })}` : figures,
    warning: (targets) =>
      wasteWarning(
        viewer,
        getFighters(fight, targets).filter((each) => isWastedOn(remedy, each)),
      ),
    build: (targets) => ({ type: "use", fighter: fighter.id, item: id, targets, modifiers: draft.modifiers }),
  };
}

const simple = ({ fighter, viewer }: D6Seat, id: string, input: object, rest: Partial<Offer> = {}): Offer => ({
  ...{ id, label: rest.label ?? viewer.t(`Offer.${id}`), group: "minor" },
  build: (targets, values) => ({ fighter: fighter.id, targets, ...values, ...input }),
  ...rest,
});

export function moveOffer(seat: D6Seat, to: Rank): Offer {
  const { t } = seat.viewer;
  return simple(seat, "move", { type: "move", to }, { label: t(`Offer.moveTo.${to}`), detail: t("Move.d6Cost") });
}

/** Any skill as the fighter's action, against someone or nobody. */
function anySkillOffer(seat: D6Seat): Offer {
  const { fight, fighter, viewer } = seat;
  const { t } = viewer;
  const others = fight.fighters.filter((each) => each !== fighter && sees(viewer, each));
  const targets = [
    { value: "", label: t("Form.nobody") },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const fields = [
    field(t, "skill", "intuition", {
      choices: fighter.sheet.skills.map((each) => ({ value: each.id, label: skillName(t, each) })),
    }),
    field(t, "target", "", { choices: targets }),
    field(t, "purpose", "other", { choices: choicesOf(t, "Form.purposeChoice", ["other", "hide", "flee"]) }),
    field(t, "text", ""),
  ];
  return {
    ...{ id: "skill", label: t("Offer.skill"), group: "minor", form: { title: t("Offer.skill"), fields } },
    build: (_, { target, ...values }) => ({
      ...{ type: "skill", fighter: fighter.id, ...values },
      targets: target ? [target] : [],
    }),
  };
}

function turnOffers(seat: D6Seat): Offer[] {
  const { fight, fighter, viewer } = seat;
  const { t } = viewer;
  const purposes = Object.entries(PURPOSE_SKILLS).map(([purpose, skill]) => {
    const aims = purpose === "observe" || purpose === "persuade" ? "foe" : undefined;
    return simple(seat, purpose, { type: "skill", purpose, skill }, { aims, tip: rollTip(seat, skill) });
  });
  const canSwap = fight.fighters.some((each) => sees(viewer, each) && whyNoSwap(fighter, each) === null);
  return [
    { ...moveOffer(seat, fighter.post.rank === "front" ? "back" : "front"), detail: undefined },
    simple(seat, "wait", { type: "wait" }),
    ...purposes,
    anySkillOffer(seat),
    simple(seat, "other", { type: "other" }, { form: { title: t("Offer.other"), fields: [field(t, "text", "")] } }),
    simple(seat, "pass", { type: "pass" }),
    ...(canSwap ? [simple(seat, "swap", { type: "swap" }, { aims: "ally" })] : []),
  ];
}

/** In a fight these are folded away, where they say why they cannot be done. */
function peaceOffers(seat: D6Seat): Offer[] {
  const { fight, fighter, viewer } = seat;
  const { t } = viewer;
  const warning = (targets: string[]): string | null => {
    const patient = getFighters(fight, targets).find(fumbleCouldKill);
    return patient ? t("Confirm.fumbleCouldKill", { name: patient.name }) : null;
  };
  const growth = (fighter.pc ? fighter.sheet.attacks : []).flatMap(({ id, name }) => {
    const level = (fighter.levels[id] ?? 0) + 1;
    const cost = growthCost(level);
    const label = cost === null ? t("Offer.growUnpriced", { name, level }) : t("Offer.grow", { name, level, cost });
    return level > MAX_LEVEL
      ? []
      : simple(seat, `grow:${id}`, { type: "grow", item: id, level }, { label, group: "more" });
  });
  return [
    simple(
      seat,
      "firstAid",
      { type: "firstAid" },
      { aims: "ally", warning, tip: rollTip(seat, "dexterity"), group: isRunning(fight) ? "more" : "minor" },
    ),
    ...growth,
  ];
}

/** B3: on its own turn a fighter says whether the roll is its action or one that the GM called for. */
function checkOffers({ fight, fighter, viewer: { t } }: D6Seat): Offer[] {
  const base = { fighter: fighter.id };
  const why = field(t, "why", "action", { choices: choicesOf(t, "Form.whyChoice", ["action", "called"]) });
  const skills = fighter.sheet.skills.map((skill): Offer => ({
    ...{ id: `check:${skill.id}`, label: skillName(t, skill), group: "sheet" },
    form: upNow(fight) === fighter ? { title: skillName(t, skill), fields: [why] } : undefined,
    build: (_, values) =>
      values.why === "action"
        ? { ...base, type: "skill", skill: skill.id }
        : { ...base, type: "check", stat: skill.id },
  }));
  return [
    ...skills,
    {
      id: "check:mind",
      label: t("Roll.mind"),
      group: "sheet",
      build: () => ({ ...base, type: "check", stat: "mind" }),
    },
  ];
}

function standingOffer({ fight, fighter, viewer: { t } }: D6Seat): Offer {
  const fields = [
    field(t, "answer", fighter.post.standing, { choices: choicesOf(t, "Standing", STANDING_ANSWERS) }),
    field(t, "allMonsters", false),
  ];
  const monsters = fight.fighters.filter(({ pc }) => !pc).map(({ id }) => id);
  return {
    ...{
      id: "standing",
      label: t("Tool.standing"),
      group: "gm",
      form: { title: t("Tool.standing"), intro: fighter.name, fields },
    },
    build: (_, { answer, allMonsters }) => ({
      type: "standing",
      answer,
      targets: allMonsters ? monsters : [fighter.id],
    }),
  };
}

export function fighterOffers(seat: D6Seat): Offer[] {
  const { fight, fighter, viewer } = seat;
  return [
    ...fighter.sheet.attacks.map((attack) => attackOffer(seat, attack)),
    ...fighter.sheet.remedies.map((remedy) => remedyOffer(seat, remedy)),
    ...(isRunning(fight) ? turnOffers(seat) : []),
    ...peaceOffers(seat),
    ...checkOffers(seat),
    adjustOffer(fight, fighter, viewer.t),
    ...(viewer.isGM && !fighter.pc && fight.stage.phase !== "none" ? [standingOffer(seat)] : []),
  ];
}

/** B14 */
export function combinationOptions(seat: D6Seat): Field[] {
  const { fighter, viewer } = seat;
  const { t } = viewer;
  const { attacks, skills } = fighter.sheet;
  const { combine, levels } = drafted(seat);
  const plainSkills = skills.filter(({ id }) => !attacks.some(({ skill }) => skill === id));
  const choices = [
    { value: "", label: t("Form.noCombination") },
    ...attacks.map(({ id, name }) => ({ value: id, label: name })),
    ...plainSkills.map((skill) => ({ value: skill.id, label: t("Form.skillChoice", { name: skillName(t, skill) }) })),
  ];
  const gains = Array.from({ length: MAX_LEVEL }, (_, gain) => ({ value: String(gain), label: `+${gain}` }));
  const gain = field(t, "levels", String(levels ?? ""), {
    choices: [{ value: "", label: t("Form.usualLevels") }, ...gains],
  });
  return [field(t, "combine", combine ?? "", { choices }), ...(combine && viewer.isGM ? [gain] : [])];
}
