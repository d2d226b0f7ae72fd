// What a fighter of the d6 game can do with its turn, besides using an attack or a remedy.
import { type D6Input, PURPOSES } from "../../rules/d6/actions";
import { whyNoSwap } from "../../rules/d6/order";
import { PURPOSE_SKILLS } from "../../rules/d6/other-actions";
import { choiceIn, choicesOf, field, textIn } from "../forms";
import type { Offer } from "../offers/offer";
import { sees } from "../viewer";
import { type D6Context, type D6Rank, rollTip, skillName } from "./context";

export const moveOffer = ({ fighter, viewer: { t } }: D6Context, to: D6Rank): Offer => ({
  id: "move",
  label: t(`Offer.moveTo.${to}`),
  group: "minor",
  detail: t("Move.d6Cost"),
  build: (): D6Input => ({ type: "move", fighter: fighter.id, to }),
});

const plainOffer = ({ fighter, viewer: { t } }: D6Context, type: "wait" | "pass"): Offer => ({
  id: type,
  label: t(`Offer.${type}`),
  group: "minor",
  build: (): D6Input => ({ type, fighter: fighter.id }),
});

/** A purpose that has a usual skill, and so a button of its own. */
function purposeOffer(context: D6Context, purpose: keyof typeof PURPOSE_SKILLS): Offer {
  const skill = PURPOSE_SKILLS[purpose];
  return {
    id: purpose,
    label: context.viewer.t(`Offer.${purpose}`),
    group: "minor",
    aims: purpose === "observe" || purpose === "persuade" ? "foe" : undefined,
    tip: rollTip(context, skill),
    build: (targets): D6Input => ({ type: "skill", fighter: context.fighter.id, purpose, skill, targets }),
  };
}

/** Any skill as the fighter's action, against someone or nobody. */
function anySkillOffer({ fight, fighter, viewer }: D6Context): Offer {
  const { t } = viewer;
  const skills = fighter.statBlock.skills.map((skill) => ({ value: skill.id, label: skillName(t, skill) }));
  const others = fight.fighters.filter((each) => each !== fighter && sees(viewer, each));
  const targets = [
    { value: "", label: t("Form.nobody") },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const fields = [
    field(t, "skill", "intuition", { choices: skills }),
    field(t, "target", "", { choices: targets }),
    field(t, "purpose", "other", { choices: choicesOf(t, "Form.purposeChoice", ["other", "hide", "flee"]) }),
    field(t, "text", ""),
  ];
  const label = t("Offer.skill");
  return {
    id: "skill",
    label,
    group: "minor",
    form: { title: label, fields },
    build(_, values): D6Input {
      const target = textIn(values, "target");
      return {
        type: "skill",
        fighter: fighter.id,
        skill: textIn(values, "skill"),
        purpose: choiceIn(values, "purpose", PURPOSES),
        text: textIn(values, "text"),
        targets: target ? [target] : [],
      };
    },
  };
}

const otherOffer = ({ fighter, viewer: { t } }: D6Context): Offer => ({
  id: "other",
  label: t("Offer.other"),
  group: "minor",
  form: { title: t("Offer.other"), fields: [field(t, "text", "")] },
  build: (_, values): D6Input => ({ type: "other", fighter: fighter.id, text: textIn(values, "text") }),
});

const swapOffer = ({ fighter, viewer: { t } }: D6Context): Offer => ({
  id: "swap",
  label: t("Offer.swap"),
  group: "minor",
  aims: "ally",
  build: (targets): D6Input => ({ type: "swap", fighter: fighter.id, targets }),
});

export function turnOffers(context: D6Context): Offer[] {
  const { fight, fighter, viewer } = context;
  const otherRank = fighter.combatant.rank === "front" ? "back" : "front";
  const purposes = PURPOSES.filter((purpose) => purpose !== "other");
  const offers = [
    // Its cost is said only to someone who drags the chip.
    { ...moveOffer(context, otherRank), detail: undefined },
    plainOffer(context, "wait"),
    ...purposes.map((purpose) => purposeOffer(context, purpose)),
    anySkillOffer(context),
    otherOffer(context),
    plainOffer(context, "pass"),
  ];
  const canSwap = fight.fighters.some((each) => sees(viewer, each) && whyNoSwap(fighter, each) === null);
  return canSwap ? [...offers, swapOffer(context)] : offers;
}
