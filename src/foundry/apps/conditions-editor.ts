import { OWN_CONDITION } from "../../rules/common/conditions";
import { type Condition, type GameId, MAX_DICE, SCOPES } from "../../rules/common/fight";
import { field, type Field, type Values } from "../../view/forms";
import { scopesOf } from "../../view/gm-offers";
import { listOf, signed } from "../../view/viewer";
import { ownConditions, saveConditions } from "../conditions";
import { statusIcon } from "../statuses";
import { notify, renderTemplate, SYSTEM, t, world } from "../system";
import { askForm, confirm } from "./dialogs";
import { onClicks } from "./dom";
import { inTurn } from "./turns";
import { openWindow, SenretsuWindow } from "./window";

const WINDOW_ID = `${SYSTEM}-conditions`;

const ICONS = ["up", "down", "mind", "burning", "poisoned", "blizzard", "dying"];

const blank = (): Condition => ({
  ...{ id: OWN_CONDITION + foundry.utils.randomID(10), name: "", img: statusIcon("up") },
  ...{ modifiers: [], dice: 0, sides: 6, damage: 0, rounds: 3 },
});

/** The d100 game has every scope, so its words serve a world that plays both. */
const wording = (): GameId => (world().settings.get(SYSTEM, "game") === "d6" ? "d6" : "d100");

function fieldsOf(condition: Condition): Field[] {
  const icons = ICONS.map((name) => ({ value: statusIcon(name), label: t(`Conditions.icon.${name}`) }));
  const isOurs = icons.some(({ value }) => value === condition.img);
  const own = (name: string, value: string | number, rest: Partial<Field> = {}): Field =>
    field(t, name, value, { label: rest.label ?? t(`Conditions.${name}`), ...rest });
  return [
    own("name", condition.name, { label: t("Common.name") }),
    own("img", condition.img, { choices: icons }),
    own("imgPath", isOurs ? "" : condition.img),
    own("rounds", condition.rounds, { min: 0 }),
    ...scopesOf(wording()).map((scope, i) =>
      own(scope, condition.modifiers.find((each) => each.scope === scope)?.value ?? 0, {
        name: `scope-${scope}`,
        label: t(`Scope.${wording()}.${scope}`),
        heading: i === 0 ? t("Correct.modifiers") : undefined,
      }),
    ),
    own("dice", condition.dice, { min: 0, max: MAX_DICE, heading: t("Conditions.harm") }),
    own("sides", condition.sides, { min: 2, max: 100 }),
    own("damage", condition.damage, { min: 0 }),
  ];
}

/** A modifier that only the other game has gets no field, and stays as it was. */
function conditionOf({ id, modifiers }: Condition, values: Values): Condition {
  const number = (name: string): number => Number(values[name] ?? 0);
  const modifier = (scope: string): number =>
    Number(values[`scope-${scope}`] ?? modifiers.find((each) => each.scope === scope)?.value ?? 0);
  return {
    ...{ id, name: String(values.name), img: String(values.imgPath || values.img) },
    ...{ rounds: number("rounds"), dice: number("dice"), sides: number("sides"), damage: number("damage") },
    modifiers: SCOPES.map((scope) => ({ scope, value: modifier(scope) })).filter(({ value }) => value !== 0),
  };
}

/** Core refuses a status whose icon has no image extension. */
function faultOf({ name, img }: Condition): string | null {
  if (!name) return t("Conditions.needsName");
  const isImage = foundry.data.validators.hasFileExtension(img, Object.keys(CONST.IMAGE_FILE_EXTENSIONS));
  return isImage ? null : t("Conditions.notAnImage", { path: img });
}

const changeList = (change: (list: readonly Condition[]) => Condition[]): Promise<void> =>
  inTurn(world().settings, () => saveConditions(change(ownConditions())));

async function edit(original: Condition): Promise<void> {
  for (let condition = original; ;) {
    const values = await askForm({ title: t("Conditions.title"), fields: fieldsOf(condition) });
    if (!values) return;
    condition = conditionOf(original, values);
    const fault = faultOf(condition);
    if (!fault) {
      return changeList((list) => {
        const index = list.findIndex(({ id }) => id === original.id);
        return index < 0 ? [...list, condition] : list.with(index, condition);
      });
    }
    notify("warn", fault);
  }
}

async function remove({ id, name }: Condition): Promise<void> {
  if (!(await confirm(t("Common.delete"), t("Confirm.deleteItem", { name }), t("Common.delete")))) return;
  const { actors, scenes } = world();
  const onTokens = scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
  // Once it is gone from the list, nothing could take it off.
  for (const actor of [...actors, ...onTokens])
    if (actor.statuses.has(id)) await actor.toggleStatusEffect(id, { active: false });
  await changeList((list) => list.filter((each) => each.id !== id));
}

function summary({ modifiers, dice, sides, damage, rounds }: Condition): string {
  const harm = [...(dice > 0 ? [`${dice}d${sides}`] : []), ...(damage > 0 ? [damage] : [])].join("+");
  return listOf(t, [
    ...modifiers.map(
      ({ scope, value }) =>
        `${t(`Scope.${scopesOf(wording()).includes(scope) ? wording() : "d100"}.${scope}`)} ${signed(value)}`,
    ),
    ...(harm ? [`${t("Conditions.harm")} ${harm}`] : []),
    ...(rounds > 0 ? [t("Conditions.lasts", { rounds })] : []),
  ]);
}

class SenretsuConditions extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Conditions.title" },
    position: { width: 440 },
  };

  protected override draw(): Promise<string> {
    return renderTemplate("conditions", {
      conditions: ownConditions().map((each) => ({ ...each, summary: summary(each) })),
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const on = (work: (condition: Condition) => Promise<void>) => async (data: DOMStringMap) => {
      // Another GM may have deleted it since it was drawn.
      const condition = await inTurn(world().settings, () =>
        data.id ? ownConditions().find(({ id }) => id === data.id) : blank(),
      );
      if (condition) await work(condition);
      await this.render();
    };
    onClicks(this.element, { edit: on(edit), remove: on(remove) });
  }
}

export const openConditionsEditor = (): Promise<SenretsuWindow> =>
  openWindow(WINDOW_ID, () => new SenretsuConditions());
