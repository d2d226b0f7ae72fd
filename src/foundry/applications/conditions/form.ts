// One of the GM's own conditions as a form, and as a line in the list.
import { type Condition, MAX_DICE, type Scope, SCOPES } from "../../../rules/common/fight";
import { type GameId, GAMES } from "../../../rules/common/games";
import type { KeyUnder } from "../../../rules/common/keys";
import { OWN_CONDITION } from "../../../rules/common/statuses";
import { signed } from "../../../text/numbers";
import { joinList } from "../../../text/translate";
import { type Field, field, type Form, headed, type Values } from "../../../view/forms";
import { PRESENTERS } from "../../../view/games";
import { scopesOf } from "../../../view/offers/fields";
import { offeredGames } from "../../core/settings";
import { statusIcon } from "../../core/statuses";
import { t } from "../../core/system";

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

const hasScope = (game: GameId, scope: Scope): boolean => scopesOf(game).includes(scope);

/** In the words of the first game that has it, and the games that this world offers come first. */
function scopeLabel(scope: Scope): string {
  const game = [...offeredGames(), ...GAMES].find((each) => hasScope(each, scope));
  return game ? PRESENTERS[game].scopeLabel(t, scope) : scope;
}

const modifierOn = ({ modifiers }: Condition, scope: Scope): number =>
  modifiers.find((each) => each.scope === scope)?.value ?? 0;

function scopeFields(condition: Condition): Field[] {
  const scopes = SCOPES.filter((scope) => offeredGames().some((game) => hasScope(game, scope)));
  return scopes.map((scope) => field(t, `scope-${scope}`, modifierOn(condition, scope), { label: scopeLabel(scope) }));
}

export function conditionForm(condition: Condition): Form {
  const { name, img, rounds, dice, sides, damage } = condition;
  const icons = ICONS.map((icon) => ({ value: statusIcon(icon), label: t(`Conditions.icon.${icon}`) }));
  const isOurIcon = icons.some(({ value }) => value === img);
  const harmFields = [
    field(t, "dice", dice, { label: t("Conditions.dice"), min: 0, max: MAX_DICE }),
    field(t, "sides", sides, { label: t("Conditions.sides"), min: 2, max: 100 }),
    field(t, "damage", damage, { label: t("Conditions.damage"), min: 0 }),
  ];
  return {
    title: t("Conditions.title"),
    fields: [
      field(t, "name", name, { label: t("Common.name") }),
      field(t, "img", img, { label: t("Conditions.img"), choices: icons }),
      field(t, "imgPath", isOurIcon ? "" : img, { label: t("Conditions.imgPath") }),
      field(t, "rounds", rounds, { label: t("Conditions.rounds"), min: 0 }),
      ...headed(t("Correct.modifiers"), scopeFields(condition)),
      ...headed(t("Conditions.harm"), harmFields),
    ],
  };
}

/** A modifier that only the other game has gets no field, and stays as it was. */
export function conditionIn(values: Values, original: Condition): Condition {
  const modifiers = SCOPES.map((scope) => ({
    scope,
    value: Number(values[`scope-${scope}`] ?? modifierOn(original, scope)),
  }));
  return {
    id: original.id,
    name: String(values.name),
    img: String(values.imgPath || values.img),
    rounds: Number(values.rounds),
    dice: Number(values.dice),
    sides: Number(values.sides),
    damage: Number(values.damage),
    modifiers: modifiers.filter(({ value }) => value !== 0),
  };
}

/** Core refuses a status whose icon has no image extension. */
export function whyUnusable({ name, img }: Condition): string | null {
  if (!name) return t("Conditions.needsName");
  const isImage = foundry.data.validators.hasFileExtension(img, Object.keys(CONST.IMAGE_FILE_EXTENSIONS));
  return isImage ? null : t("Conditions.notAnImage", { path: img });
}

function harmFormula({ dice, sides, damage }: Condition): string {
  const terms: string[] = [];
  if (dice > 0) terms.push(`${dice}d${sides}`);
  if (damage > 0) terms.push(String(damage));
  return terms.join("+");
}

export function conditionSummary(condition: Condition): string {
  const { modifiers, rounds } = condition;
  const texts = modifiers.map(({ scope, value }) => `${scopeLabel(scope)} ${signed(value)}`);
  const harm = harmFormula(condition);
  if (harm) texts.push(`${t("Conditions.harm")} ${harm}`);
  if (rounds > 0) texts.push(t("Conditions.lasts", { rounds }));
  return joinList(t, texts);
}
