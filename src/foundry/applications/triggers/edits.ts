// What the trigger editor's buttons and inputs do, to an item's triggers or a condition's.
import { MAX_TRIGGERS, type Trigger } from "../../../rules/common/trigger-fields";
import { findRow } from "../../../view/list-rows";
import type { Edited } from "../../../view/triggers/editing";
import { withInput } from "../../../view/triggers/edits";
import { type PresetId, presetsOf } from "../../../view/triggers/presets";
import { triggerSentence } from "../../../view/triggers/sentences";
import { notify, t } from "../../core/system";
import { confirm } from "../shared/dialogs";
import { drawnRowAt } from "../sheets/writes";
import { pickableFor } from "./pickable";

/** Where triggers are kept. */
export interface TriggerHost {
  name: string;
  /** These two read what is stored now. */
  edited(): Edited;
  triggers(): readonly Trigger[];
  /** Runs `work` after this seat's earlier edits, since a list is written whole. */
  inTurn<T>(work: () => Promise<T>): Promise<T | undefined>;
  /** `added` is the preset that the last of them has just been made from. */
  write(triggers: Trigger[], added?: PresetId): Promise<unknown>;
}

export function addTrigger(host: TriggerHost, presetId: string | undefined): Promise<unknown> {
  return host.inTurn(async () => {
    const triggers = host.triggers();
    const preset = presetsOf(host.edited()).find(({ id }) => id === presetId);
    if (triggers.length >= MAX_TRIGGERS)
      return notify("warn", t("Editor.tooMany", { name: host.name, max: MAX_TRIGGERS }));
    return preset && host.write([...triggers, preset.trigger], preset.id);
  });
}

type RowEdit = (triggers: readonly Trigger[], trigger: Trigger, index: number) => Promise<unknown>;

/** `element` is in the trigger's row. */
function editRow(host: TriggerHost, element: HTMLElement, work: RowEdit): Promise<unknown> {
  const drawn = drawnRowAt(element);
  return host.inTurn(async () => {
    const triggers = host.triggers();
    const index = (drawn && findRow(triggers, drawn)) ?? -1;
    const trigger = triggers[index];
    return trigger ? work(triggers, trigger, index) : notify("warn", t("Sheet.rowGone"));
  });
}

export const moveTrigger = (host: TriggerHost, button: HTMLElement): Promise<unknown> =>
  editRow(host, button, (triggers, trigger, index) => {
    const to = Math.max(0, index + Number(button.dataset.step));
    return host.write(triggers.toSpliced(index, 1).toSpliced(to, 0, trigger));
  });

/** Asks first. */
export async function deleteTrigger(host: TriggerHost, button: HTMLElement): Promise<void> {
  const sentence = await editRow(host, button, (_, trigger) =>
    Promise.resolve(triggerSentence(host.edited(), trigger)),
  );
  if (typeof sentence !== "string") return;
  if (await confirm(t("Common.delete"), t("Editor.confirmDelete", { sentence }), t("Common.delete")))
    await editRow(host, button, (triggers, _, index) => host.write(triggers.toSpliced(index, 1)));
}

/** A refusal is told, and marks the input. */
export const saveTriggerInput = (host: TriggerHost, input: HTMLElement, raw: string | boolean): Promise<unknown> =>
  editRow(host, input, async (triggers, trigger, index) => {
    const edited = host.edited();
    const key = input.dataset.field?.split(".").at(-1) ?? "";
    const reading = withInput(edited, await pickableFor(edited, [trigger]), trigger, key, raw);
    input.setAttribute("aria-invalid", String("error" in reading));
    return "error" in reading ? notify("warn", reading.error) : host.write(triggers.with(index, reading.value));
  });
