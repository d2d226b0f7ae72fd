// One of the GM's own conditions as a form, and as a line in the list.
import { type Condition, type Scope, SCOPES } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import type { KeyUnder } from "../../../rules/common/keys";
import { OWN_CONDITION } from "../../../rules/common/statuses";
import { FORBIDDABLE } from "../../../rules/common/traits";
import { amountText } from "../../../text/amounts";
import { signed } from "../../../text/numbers";
import { joinList } from "../../../text/translate";
import { amountExamples, type AmountSpec, readAmountInput } from "../../../view/amount-input";
import { elementsField } from "../../../view/element-input";
import { type Field, field, type Form, headed, tickedAmong, type Values } from "../../../view/forms";
import { traitSentences } from "../../../view/triggers/conditions";
import { scopeChoices } from "../../../view/triggers/fields";
import { joinSentences } from "../../../view/triggers/wording";
import { offeredGames } from "../../core/settings";
import { statusIcon } from "../../core/statuses";
import { t } from "../../core/system";
import { elementsInUse } from "../triggers/in-use";
import { editedCondition } from "./triggers";

const ICONS: KeyUnder<"Conditions.icon">[] = ["up", "down", "mind", "burning", "poisoned", "blizzard", "dying"];

export const blankCondition = (): Condition => ({
  id: `${OWN_CONDITION}${foundry.utils.randomID(10)}`,
  name: "",
  img: statusIcon("up"),
  modifiers: [],
  dice: 0,
  sides: 6,
  damage: 0,
  rounds: 3,
});

const modifierOn = ({ modifiers }: Condition, scope: Scope): number =>
  modifiers.find((each) => each.scope === scope)?.value ?? 0;

function scopeFields(condition: Condition): Field[] {
  return scopeChoices(t, offeredGames()).map(({ value, label }) =>
    field(t, `scope-${value}`, modifierOn(condition, value), { label }),
  );
}

/** Each game has its own word for some things, and a world can offer both. */
const inEachGame = (label: (game: GameId) => string): string => [...new Set(offeredGames().map(label))].join(" / ");

const harmSpec = (): AmountSpec => ({ label: t("Conditions.harm"), games: offeredGames(), purpose: "damage" });

/** A condition from before there were amounts has dice, sides and a flat part. */
function harmFormula({ amount, dice, sides, damage }: Condition): string {
  if (amount) return amount;
  return dice + damage > 0 ? amountText({ sign: 1, diceGroups: dice > 0 ? [[dice, sides]] : [], flat: damage }) : "";
}

function traitFields(condition: Condition): Field[] {
  const { haste = 0, element = "", endsWhenHurt = false } = condition;
  const harm = harmSpec();
  const imbues = field(t, "element", element, { label: t("Editor.label.imbues") });
  return [
    field(t, "amount", harmFormula(condition), { label: harm.label, placeholder: amountExamples(t, harm) }),
    field(t, "haste", haste, { label: inEachGame((game) => t(`Conditions.haste.${game}`)) }),
    elementsField(t, imbues, elementsInUse(offeredGames())),
    field(t, "endsWhenHurt", endsWhenHurt, { label: t("Conditions.endsWhenHurt") }),
  ];
}

const forbidFields = ({ forbids = [] }: Condition): Field[] =>
  FORBIDDABLE.map((what) =>
    field(t, `forbids-${what}`, forbids.includes(what), {
      label: inEachGame((game) => t(`Conditions.forbidden.${game}.${what}`)),
    }),
  );

export function conditionForm(condition: Condition): Form {
  const { name, img, rounds } = condition;
  const icons = ICONS.map((icon) => ({ value: statusIcon(icon), label: t(`Conditions.icon.${icon}`) }));
  const isOurIcon = icons.some(({ value }) => value === img);
  return {
    title: t("Conditions.title"),
    fields: [
      field(t, "name", name, { label: t("Common.name") }),
      field(t, "img", img, { label: t("Conditions.img"), choices: icons }),
      field(t, "imgPath", isOurIcon ? "" : img, { label: t("Conditions.imgPath") }),
      field(t, "rounds", rounds, { label: t("Conditions.rounds"), min: 0 }),
      ...headed(t("Conditions.traits"), traitFields(condition)),
      ...headed(t("Conditions.forbids"), forbidFields(condition)),
      ...headed(t("Correct.modifiers"), scopeFields(condition)),
    ],
  };
}

/** A modifier that only the other game has gets no field, and stays as it was. */
export function conditionIn(values: Values, original: Condition): Condition {
  const modifiers = SCOPES.map((scope) => ({
    scope,
    value: Number(values[`scope-${scope}`] ?? modifierOn(original, scope)),
  }));
  const harm = readAmountInput(t, harmSpec(), String(values.amount));
  return {
    id: original.id,
    name: String(values.name),
    img: String(values.imgPath || values.img),
    rounds: Number(values.rounds),
    amount: "value" in harm ? harm.value : String(values.amount),
    dice: 0,
    sides: original.sides,
    damage: 0,
    haste: Number(values.haste),
    element: String(values.element),
    endsWhenHurt: values.endsWhenHurt === true,
    forbids: tickedAmong(values, "forbids-", FORBIDDABLE),
    modifiers: modifiers.filter(({ value }) => value !== 0),
  };
}

/** Core refuses a status whose icon has no image extension. */
export function whyUnusable({ name, img, amount = "" }: Condition): string | null {
  if (!name) return t("Conditions.needsName");
  const harm = readAmountInput(t, harmSpec(), amount);
  if ("error" in harm) return harm.error;
  const isImage = foundry.data.validators.hasFileExtension(img, Object.keys(CONST.IMAGE_FILE_EXTENSIONS));
  return isImage ? null : t("Conditions.notAnImage", { path: img });
}

/** In the words of the first game that the world offers, with the modifiers of all of them. */
export function conditionSummary(condition: Condition): string {
  const { game, games } = editedCondition();
  const texts = scopeChoices(t, games).flatMap(({ value, label }) => {
    const modifier = modifierOn(condition, value);
    return modifier ? `${label} ${signed(modifier)}` : [];
  });
  const harm = harmFormula(condition);
  if (harm) texts.push(`${t("Conditions.harm")} ${harm}`);
  if (condition.rounds > 0) texts.push(t("Conditions.lasts", { rounds: condition.rounds }));
  const traits = joinSentences(t, traitSentences(t, game, condition));
  return [joinList(t, texts), traits].filter(Boolean).join(" · ");
}
