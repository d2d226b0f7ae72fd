// The window in which a GM makes, edits and deletes conditions of their own. They are stored in a world setting.
import type { Condition } from "../../../rules/common/fight";
import { ownConditions, saveConditions } from "../../core/conditions";
import { type CoreKey, notify, SYSTEM, t, world } from "../../core/system";
import { actions, type Click } from "../shared/actions";
import { askForm, confirm } from "../shared/dialogs";
import { afterEarlierEdits } from "../shared/edit-queue";
import { template } from "../shared/templates";
import { openWindow, SenretsuWindow } from "../shared/window";
import { blankCondition, conditionForm, conditionIn, conditionSummary, whyUnusable } from "./form";

interface EditorContext {
  conditions: (Pick<Condition, "id" | "name" | "img"> & { summary: string })[];
}

const EDITOR = template<EditorContext>("conditions/editor");

const WINDOW_ID = `${SYSTEM}-conditions`;

const changeList = (change: (list: readonly Condition[]) => Condition[]): Promise<void> =>
  afterEarlierEdits(world().settings, () => saveConditions(change(ownConditions())));

function withCondition(list: readonly Condition[], condition: Condition): Condition[] {
  const index = list.findIndex(({ id }) => id === condition.id);
  return index < 0 ? [...list, condition] : list.with(index, condition);
}

/** The form comes back, with all that was typed, until the condition can be used. */
async function editCondition(original: Condition, shown = original): Promise<void> {
  const values = await askForm(conditionForm(shown));
  if (!values) return;
  const condition = conditionIn(values, original);
  const cause = whyUnusable(condition);
  if (!cause) return changeList((list) => withCondition(list, condition));
  notify("warn", cause);
  await editCondition(original, condition);
}

async function removeCondition({ id, name }: Condition): Promise<void> {
  if (!(await confirm(t("Common.delete"), t("Confirm.deleteItem", { name }), t("Common.delete")))) return;
  const { actors, scenes } = world();
  const onTokens = scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
  // Once it is gone from the list, nothing could take it off.
  for (const actor of [...actors, ...onTokens])
    if (actor.statuses.has(id)) await actor.toggleStatusEffect(id, { active: false });
  await changeList((list) => list.filter((each) => each.id !== id));
}

/** A button without an id means a new one. Another GM may have deleted the one that was drawn. */
const conditionAt = (id: string | undefined): Condition | undefined =>
  id ? ownConditions().find((each) => each.id === id) : blankCondition();

const onCondition = (work: (condition: Condition) => Promise<void>): Click<SenretsuWindow> =>
  async function ({ id }) {
    const condition = await afterEarlierEdits(world().settings, () => conditionAt(id));
    if (condition) await work(condition);
    await this.render();
  };

class SenretsuConditions extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Conditions.title" satisfies CoreKey },
    position: { width: 440 },
    actions: actions({ edit: onCondition(editCondition), remove: onCondition(removeCondition) }),
  };

  protected override draw(): Promise<string> {
    const conditions = ownConditions().map((each) => ({ ...each, summary: conditionSummary(each) }));
    return EDITOR.render({ conditions });
  }
}

export const openConditionsEditor = (): Promise<SenretsuWindow> =>
  openWindow(WINDOW_ID, () => new SenretsuConditions());
