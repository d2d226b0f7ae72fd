// All that a fighter of the d6 game is offered, in the order of its panel.
import { getFighters, isRunning } from "../../rules/common/fight";
import type { D6Input } from "../../rules/d6/actions";
import { fumbleCouldKill } from "../../rules/d6/care";
import { growthCost, MAX_LEVEL } from "../../rules/d6/dice";
import type { Attack } from "../../rules/d6/items";
import { STANDING_ANSWERS } from "../../rules/d6/state";
import { choiceIn, choicesOf, field, flagIn } from "../forms";
import { adjustOffer } from "../offers/adjust";
import type { Offer } from "../offers/offer";
import { checkOffers } from "./checks";
import { type D6Context, rollTip } from "./context";
import { attackOffer, remedyOffer } from "./item-offers";
import { talentOffers } from "./talent-offers";
import { turnOffers } from "./turn-offers";

/** In a fight it is folded away, where it says why it cannot be done. */
function firstAidOffer(context: D6Context): Offer {
  const { fight, fighter, viewer } = context;
  const { t } = viewer;
  return {
    id: "firstAid",
    label: t("Offer.firstAid"),
    group: isRunning(fight) ? "more" : "minor",
    aims: "ally",
    tip: rollTip(context, "dexterity"),
    warning(targets) {
      const patient = getFighters(fight, targets).find(fumbleCouldKill);
      return patient ? t("Confirm.fumbleCouldKill", { name: patient.name }) : null;
    },
    build: (targets): D6Input => ({ type: "firstAid", fighter: fighter.id, targets }),
  };
}

/** Raises one of a character's attacks by a level. Null at the top. */
function growOffer({ fighter, viewer: { t } }: D6Context, { id, name }: Attack): Offer | null {
  const level = (fighter.levels[id] ?? 0) + 1;
  if (!fighter.pc || level > MAX_LEVEL) return null;
  const cost = growthCost(level);
  return {
    id: `grow:${id}`,
    label: cost === null ? t("Offer.growUnpriced", { name, level }) : t("Offer.grow", { name, level, cost }),
    group: "more",
    build: (): D6Input => ({ type: "grow", fighter: fighter.id, item: id, level }),
  };
}

/** The GM says once how a monster reacts, and is not asked at each attack. */
function standingOffer({ fight, fighter, viewer: { t } }: D6Context): Offer {
  const fields = [
    field(t, "answer", fighter.combatant.standing, { choices: choicesOf(t, "Standing", STANDING_ANSWERS) }),
    field(t, "allMonsters", false),
  ];
  const monsters = fight.fighters.filter(({ pc }) => !pc).map(({ id }) => id);
  const label = t("Tool.standing");
  return {
    id: "standing",
    label,
    group: "gm",
    form: { title: label, intro: fighter.name, fields },
    build: (_, values): D6Input => ({
      type: "standing",
      answer: choiceIn(values, "answer", STANDING_ANSWERS),
      targets: flagIn(values, "allMonsters") ? monsters : [fighter.id],
    }),
  };
}

export function fighterOffers(context: D6Context): Offer[] {
  const { fight, fighter, viewer } = context;
  const { attacks, remedies } = fighter.statBlock;
  const offers = [
    ...attacks.map((attack) => attackOffer(context, attack)),
    ...talentOffers(context),
    ...remedies.map((remedy) => remedyOffer(context, remedy)),
    ...(isRunning(fight) ? turnOffers(context) : []),
    firstAidOffer(context),
    ...attacks.flatMap((attack) => growOffer(context, attack) ?? []),
    ...checkOffers(context),
    adjustOffer(context),
  ];
  if (viewer.isGM && !fighter.pc && fight.encounter.phase !== "none") offers.push(standingOffer(context));
  return offers;
}
