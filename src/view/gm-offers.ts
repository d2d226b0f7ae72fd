import { statusIds } from "../rules/common/conditions";
import { rulesOf } from "../rules";
import {
  type Fight,
  type Fighter,
  findFighter,
  type GameId,
  isRunning,
  type Rank,
  type Scope,
  SCOPES,
  SIDES,
} from "../rules/common/fight";
import { isRoundSpent } from "../rules/common/rule-set";
import { timedStatuses } from "../rules/common/timers";
import { choicesOf, field, type Field, type Form } from "./forms";
import type { Offer, Seat } from "./offers";
import { signed, type Translate, type Viewer } from "./viewer";

export const scopesOf = (game: GameId): Scope[] =>
  SCOPES.filter((scope) => game === "d100" || (scope !== "magic" && scope !== "survival"));

export function amountFields(t: Translate, game: GameId, type: "damage" | "heal"): Field[] {
  const fields = [field(t, "amount", 1, { min: 0 }), field(t, "text", "", { label: t("Form.cause") })];
  if (type === "damage") fields.push(field(t, "asAttack", false, { label: t(`Form.asAttack.${game}`) }));
  return fields;
}

export function modifierFields(t: Translate, fight: Fight): Field[] {
  return [
    field(t, "scope", "hit", { choices: choicesOf(t, `Scope.${fight.game}`, scopesOf(fight.game)) }),
    field(t, "value", 0),
    field(t, "name", ""),
  ];
}

/** A pace just past the neighbour in the order, or null at its end. */
function paceBeyond(fight: Fight, fighter: Fighter, step: -1 | 1): number | null {
  const rules = rulesOf(fight);
  const paceOf = (each: Fighter): number => each.post.pace ?? rules.initiative(each);
  const order = rules.order(fight).flat();
  const neighbour = order.includes(fighter.id) && findFighter(fight, order[order.indexOf(fighter.id) + step]);
  if (!neighbour) return null;
  const passed = paceOf(neighbour);
  const gaps = fight.fighters.filter((each) => each !== fighter).map((each) => (passed - paceOf(each)) * step);
  return passed - (step * Math.min(1, ...gaps.filter((gap) => gap > 0))) / 2;
}

function encounterTools(
  { fight, fighter, viewer: { t } }: Seat,
  ranks: readonly Rank[],
  form: (id: string, fields: Field[]) => Form,
): Offer[] {
  const targets = [fighter.id];
  const { side, rank, pace, modifiers } = fighter.post;
  const paces = { earlier: paceBeyond(fight, fighter, -1), later: paceBeyond(fight, fighter, 1) };
  const tool = (id: string, build: Offer["build"], rest: Partial<Offer> = {}): Offer => ({
    ...{ id, label: rest.label ?? t(`Tool.${id}`), group: "gm", build },
    ...rest,
  });
  return [
    tool("modify", (_, values) => ({ type: "modify", targets, ...values }), {
      form: form("modify", [...modifierFields(t, fight), field(t, "rounds", 1, { min: 1 })]),
    }),
    ...modifiers.map(({ name, value }, index) =>
      tool(`unmodify:${index}`, () => ({ type: "unmodify", targets, index }), {
        label: t("Tool.unmodify", { name: `${name} ${signed(value)}`.trim() }),
      }),
    ),
    tool("place", (_, values) => ({ type: "place", fighter: fighter.id, ...values, force: true }), {
      form: form("place", [
        field(t, "side", side, { choices: choicesOf(t, "Side", SIDES) }),
        field(t, "rank", rank, { choices: choicesOf(t, `Rank.${fight.game}`, ranks) }),
      ]),
    }),
    ...Object.entries(paces).flatMap(([id, to]) =>
      to === null ? [] : tool(id, () => ({ type: "pace", targets, pace: to })),
    ),
    ...(pace === null ? [] : [tool("resetPace", () => ({ type: "pace", targets, pace: null }))]),
  ];
}

/** Outside a fight no rounds pass, so the GM says when a timed status has run out. */
function endingOffers({ fight, fighter, viewer: { t } }: Seat): Offer[] {
  return (isRunning(fight) ? [] : timedStatuses(fighter)).map((status) => ({
    ...{ id: `end:${status}`, label: t("Tool.endStatus", { status: t(`Status.${status}`) }), group: "gm" },
    build: () => ({ type: "condition", targets: [fighter.id], status, on: false }),
  }));
}

/** The GM's tools for one fighter, in both games. */
export function gmOffers(seat: Seat, ranks: readonly Rank[]): Offer[] {
  const { fight, fighter, viewer } = seat;
  const { t } = viewer;
  if (!viewer.isGM) return [];
  const targets = [fighter.id];
  const form = (id: string, fields: Field[]): Form => ({ title: t(`Tool.${id}`), intro: fighter.name, fields });
  const statuses = choicesOf(
    t,
    "Status",
    statusIds(rulesOf(fight).statuses, fighter).filter((each) => each !== "dying"),
  );
  const rounds = field(t, "rounds", 0, { min: 0, hint: t("Form.roundsHint") });
  const fields = {
    damage: amountFields(t, fight.game, "damage"),
    heal: amountFields(t, fight.game, "heal"),
    condition: [field(t, "status", statuses[1]?.value ?? "", { choices: statuses }), field(t, "on", true), rounds],
  };
  const always = Object.entries(fields).map(([type, list]): Offer => ({
    ...{ id: type, label: t(`Tool.${type}`), group: "gm", form: form(type, list) },
    build: (_, values) => ({ type, targets, ...values }),
  }));
  const inEncounter = fight.stage.phase === "none" ? [] : encounterTools(seat, ranks, form);
  return [...always, ...endingOffers(seat), ...inEncounter];
}

/** Only before the fight: surprise decides its first round. */
export function surpriseFields({ stage }: Fight, t: Translate): Field[] {
  const choices = [{ value: "", label: t("Common.none") }, ...choicesOf(t, "Side", SIDES)];
  return stage.phase === "setup" ? [field(t, "surprised", stage.surprised, { choices })] : [];
}

/** What moves the fight on when nobody's action does. */
export function flowOffers(fight: Fight, { t, isGM }: Viewer): Offer[] {
  if (!isGM) return [];
  const rules = rulesOf(fight);
  const flow = (type: string, label: string): Offer => ({
    ...{ id: type, label: t(label), group: "main", primary: true },
    build: () => ({ type }),
  });
  return [
    ...(fight.stage.phase === "setup" ? [flow("start", "Offer.start")] : []),
    ...(isRunning(fight) && rules.beaten(fight) ? [flow("end", "Offer.end")] : []),
    ...(isRoundSpent(rules, fight) ? [flow("endRound", `Offer.endRound.${fight.game}`)] : []),
  ];
}
