// The GM's tools for one fighter, in both games.
import { rulesOf } from "../../rules";
import { statusIds } from "../../rules/common/conditions";
import { type Fight, type Fighter, findFighter, isRunning, RANKS, SIDES } from "../../rules/common/fight";
import type { KeyUnder } from "../../rules/common/keys";
import type { CommonInput } from "../../rules/common/schemas";
import { timedStatuses } from "../../rules/common/timers";
import { choiceIn, choicesOf, type Field, field } from "../forms";
import { revealTools } from "../lore/offer";
import { lastingText } from "../modifiers";
import { amountFields, type HpChange, hpChangeIn, modifierFields, modifierIn } from "./fields";
import type { Offer, OfferContext, OfferLook } from "./offer";
import { rankField } from "./placing";

/** The part of a tool that asks a form first. */
function toolWithForm({ fighter, viewer: { t } }: OfferContext, id: KeyUnder<"Tool">, fields: Field[]): OfferLook {
  const label = t(`Tool.${id}`);
  return { id, label, group: "gm", form: { title: label, intro: fighter.name, fields } };
}

function hpTool(context: OfferContext, type: HpChange["type"]): Offer {
  const { fight, fighter, viewer } = context;
  return {
    ...toolWithForm(context, type, amountFields(viewer.t, fight.game, type)),
    build: (_, values): CommonInput => ({ ...hpChangeIn(values, type), targets: [fighter.id] }),
  };
}

const DIRECTIONS = ["give", "remove"] as const;

/** Each game has its own word for a round. */
const roundsField = ({ fight, viewer: { t } }: OfferContext, value: number, rest: Partial<Field>): Field =>
  field(t, "rounds", value, { ...rest, label: t(`Form.lasts.${fight.game}`) });

function conditionTool(context: OfferContext): Offer {
  const { fight, fighter, viewer } = context;
  const { t } = viewer;
  const rules = rulesOf(fight);
  const statuses = statusIds(rules.statuses, fighter).filter((each) => !rules.derivedStatuses.includes(each));
  // The first is death, which is no good default.
  const usual = statuses[1] ?? "";
  const fields = [
    field(t, "status", usual, { choices: choicesOf(t, "Status", statuses) }),
    field(t, "on", "give", { choices: choicesOf(t, "Form.onChoice", DIRECTIONS) }),
    roundsField(context, 0, { min: 0, hint: t("Form.roundsHint") }),
  ];
  return {
    ...toolWithForm(context, "condition", fields),
    build: (_, values): CommonInput => ({
      type: "condition",
      targets: [fighter.id],
      status: choiceIn(values, "status", statuses),
      on: choiceIn(values, "on", DIRECTIONS) === "give",
      rounds: Number(values.rounds),
    }),
  };
}

/** Outside a fight no rounds pass, so the GM says when a timed status has run out. */
function endingTools({ fight, fighter, viewer: { t } }: OfferContext): Offer[] {
  if (isRunning(fight)) return [];
  return timedStatuses(fighter).map((status) => ({
    id: `end:${status}`,
    label: t("Tool.endStatus", { status: t(`Status.${status}`) }),
    group: "gm",
    build: (): CommonInput => ({ type: "condition", targets: [fighter.id], status, on: false }),
  }));
}

function modifyTool(context: OfferContext): Offer {
  const { fight, fighter, viewer } = context;
  const fields = [...modifierFields(viewer.t, fight), roundsField(context, 1, { min: 1 })];
  return {
    ...toolWithForm(context, "modify", fields),
    build(_, values): CommonInput {
      const { scope, name, value } = modifierIn(values);
      return { type: "modify", targets: [fighter.id], scope, name, value, rounds: Number(values.rounds) };
    },
  };
}

function unmodifyTools({ fight, fighter, viewer: { t } }: OfferContext): Offer[] {
  return fighter.combatant.modifiers.map((modifier, index) => ({
    id: `unmodify:${index}`,
    label: t("Tool.unmodify", { name: `${modifier.name} ${lastingText(t, fight.game, modifier)}`.trim() }),
    group: "gm",
    build: (): CommonInput => ({ type: "unmodify", targets: [fighter.id], index }),
  }));
}

function placeTool(context: OfferContext): Offer {
  const { fighter, viewer } = context;
  const { t } = viewer;
  const fields = [
    field(t, "side", fighter.combatant.side, { choices: choicesOf(t, "Side", SIDES) }),
    rankField(context),
  ];
  return {
    ...toolWithForm(context, "place", fields),
    build: (_, values): CommonInput => ({
      type: "place",
      fighter: fighter.id,
      side: choiceIn(values, "side", SIDES),
      rank: choiceIn(values, "rank", RANKS),
      force: true,
    }),
  };
}

/** A pace just past the neighbour in the order, or null at its end. */
function paceBeyond(fight: Fight, fighter: Fighter, step: -1 | 1): number | null {
  const rules = rulesOf(fight);
  const paceOf = (each: Fighter): number => each.combatant.pace ?? rules.initiative(each);
  const order = rules.order(fight).flat();
  if (!order.includes(fighter.id)) return null;
  const neighbour = findFighter(fight, order[order.indexOf(fighter.id) + step]);
  if (!neighbour) return null;
  const passed = paceOf(neighbour);
  // Half the way to whoever comes after the neighbour, so that only one is passed.
  const gaps = fight.fighters.filter((each) => each !== fighter).map((each) => (passed - paceOf(each)) * step);
  const room = Math.min(1, ...gaps.filter((gap) => gap > 0));
  return passed - (step * room) / 2;
}

function paceTools({ fight, fighter, viewer: { t } }: OfferContext): Offer[] {
  const tool = (id: KeyUnder<"Tool">, pace: number | null): Offer => ({
    id,
    label: t(`Tool.${id}`),
    group: "gm",
    build: (): CommonInput => ({ type: "pace", targets: [fighter.id], pace }),
  });
  const earlier = paceBeyond(fight, fighter, -1);
  const later = paceBeyond(fight, fighter, 1);
  const tools: Offer[] = [];
  if (earlier !== null) tools.push(tool("earlier", earlier));
  if (later !== null) tools.push(tool("later", later));
  if (fighter.combatant.pace !== null) tools.push(tool("resetPace", null));
  return tools;
}

export function gmOffers(context: OfferContext): Offer[] {
  if (!context.viewer.isGM) return [];
  const anywhere = [
    hpTool(context, "damage"),
    hpTool(context, "heal"),
    conditionTool(context),
    ...endingTools(context),
    ...revealTools(context),
  ];
  if (context.fight.encounter.phase === "none") return anywhere;
  return [...anywhere, modifyTool(context), ...unmodifyTools(context), placeTool(context), ...paceTools(context)];
}
