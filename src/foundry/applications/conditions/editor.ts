// The window in which a GM makes conditions of their own, and lists ailments. Both are stored in world settings.
import type { Condition } from "../../../rules/common/fight";
import type { TriggerEditorView } from "../../../view/triggers/editor";
import { ownConditions, saveConditions } from "../../core/conditions";
import { type CoreKey, inBackground, notify, SYSTEM, t, world } from "../../core/system";
import { actions, type Click } from "../shared/actions";
import { askForm, confirm } from "../shared/dialogs";
import { closest, ignoreImeEnter, supportKeyboard, valueOfInput } from "../shared/dom";
import { afterEarlierEdits } from "../shared/edit-queue";
import { isOpen } from "../shared/open";
import { template } from "../shared/templates";
import { openWindow, SenretsuWindow } from "../shared/window";
import { Typing } from "../sheets/typing";
import { addTrigger, deleteTrigger, moveTrigger, saveTriggerInput } from "../triggers/edits";
import { addAilment, ailmentsView, deleteAilment, saveAilmentInput } from "./ailments";
import { blankCondition, conditionForm, conditionIn, conditionSummary, whyUnusable } from "./form";
import { hostOf, triggerEditorOf } from "./triggers";

interface EditorContext {
  conditions: (Pick<Condition, "id" | "name" | "img"> & { summary: string; editor: TriggerEditorView | null })[];
  ailments: ReturnType<typeof ailmentsView>;
}

const EDITOR = template<EditorContext>("conditions/editor", ["triggers/editor"]);

const WINDOW_ID = `${SYSTEM}-conditions`;

const changeList = (change: (list: readonly Condition[]) => Condition[]): Promise<void> =>
  afterEarlierEdits(world().settings, () => saveConditions(change(ownConditions())));

/** The form has no triggers, so those that are stored stay. */
function withCondition(list: readonly Condition[], condition: Condition): Condition[] {
  const index = list.findIndex(({ id }) => id === condition.id);
  return index < 0 ? [...list, condition] : list.with(index, { ...condition, triggers: list[index]?.triggers });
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

const thenDraw = (work: Click<SenretsuConditions>): Click<SenretsuConditions> =>
  async function (data, button) {
    await work.call(this, data, button);
    if (isOpen(this)) await this.render();
  };

class SenretsuConditions extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Conditions.title" satisfies CoreKey },
    position: { top: 80, width: 540 },
    actions: actions<SenretsuConditions>({
      edit: onCondition(editCondition),
      remove: onCondition(removeCondition),
      toggleTriggers: thenDraw(function ({ id }) {
        this.unfolded = this.unfolded === id ? undefined : id;
      }),
      addTrigger: thenDraw(function ({ preset }) {
        return addTrigger(hostOf(this.unfolded), preset);
      }),
      moveTrigger: thenDraw(function (_data, button) {
        return moveTrigger(hostOf(this.unfolded), button);
      }),
      deleteTrigger: thenDraw(function (_data, button) {
        return deleteTrigger(hostOf(this.unfolded), button);
      }),
      addAilment: thenDraw(addAilment),
      deleteAilment: thenDraw((_data, button) => deleteAilment(button)),
    }),
  };

  /** The id of the condition whose triggers are shown. */
  unfolded: string | undefined;

  private readonly typing = new Typing((input) => inBackground(this.saveInput(input)));

  protected override async draw(): Promise<string> {
    const conditions = ownConditions().map(async (each) => ({
      ...each,
      summary: conditionSummary(each),
      editor: each.id === this.unfolded ? await triggerEditorOf(each) : null,
    }));
    return EDITOR.render({ conditions: await Promise.all(conditions), ailments: ailmentsView() });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreImeEnter(this.element);
    supportKeyboard(this.element);
    this.typing.follow(this.element);
    this.element.addEventListener("change", (event) => {
      const input = closest(event, "[data-field]");
      if (input && !this.typing.covers(event)) inBackground(this.saveInput(input));
    });
  }

  /** A redraw would wipe out what is being typed. Saving that draws again. */
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    if (this.typing.isUnsaved) return;
    const top = content.firstElementChild?.scrollTop;
    super._replaceHTML(html, content);
    content.firstElementChild?.scrollTo({ top });
  }

  protected override _preClose(options: object): Promise<void> {
    this.typing.finish();
    return super._preClose(options);
  }

  /** What is refused stays in its input, to be put right. */
  private async saveInput(input: HTMLElement): Promise<void> {
    const raw = valueOfInput(input);
    await (input.closest(".sr-trigger")
      ? saveTriggerInput(hostOf(this.unfolded), input, raw)
      : saveAilmentInput(input, raw));
    if (isOpen(this) && input.getAttribute("aria-invalid") !== "true") await this.render();
  }
}

export const openConditionsEditor = (): Promise<SenretsuWindow> =>
  openWindow(WINDOW_ID, () => new SenretsuConditions());
