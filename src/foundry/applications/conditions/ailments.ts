// C6: the part of the conditions' window that lists ailments by 精神値.
import { RULE_SETS } from "../../../rules";
import { present } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { type Field, field, fieldView, readField } from "../../../view/forms";
import { drawnRows, findRow } from "../../../view/list-rows";
import { withHeld } from "../../../view/triggers/editing";
import { type ListedAilment, listedAilments, saveAilments } from "../../core/ailments";
import { offeredGames } from "../../core/settings";
import { notify, t, world } from "../../core/system";
import { afterEarlierEdits } from "../shared/edit-queue";
import { givableStatuses } from "../sheets/fields";
import type { ListRowView } from "../sheets/input-views";
import { drawnRowAt } from "../sheets/writes";

const FIRST: ListedAilment = { mind: 3, status: "slowed" };

const gamesWithMind = (): GameId[] => offeredGames().filter((game) => RULE_SETS[game].pools.includes("mind"));

function fieldsOf({ mind, status }: ListedAilment, index: number): Field[] {
  const choices = withHeld(givableStatuses(gamesWithMind()), { value: status, label: t(`Status.${status}`) });
  return [
    field(t, `ailments.${index}.mind`, mind, { label: t("Ailments.mind"), min: 0 }),
    field(t, `ailments.${index}.status`, status, { label: t("Editor.label.status"), choices }),
  ];
}

/** Null in a world whose game has no 精神値. */
export function ailmentsView(): { rows: ListRowView[] } | null {
  if (gamesWithMind().length === 0) return null;
  const list = listedAilments();
  const drawn = drawnRows(list);
  return {
    rows: list.map((each, i) => ({ drawn: JSON.stringify(drawn[i]), inputs: fieldsOf(each, i).map(fieldView) })),
  };
}

export const addAilment = (): Promise<void> =>
  afterEarlierEdits(world().settings, () => saveAilments([...listedAilments(), FIRST]));

type RowEdit = (list: readonly ListedAilment[], ailment: ListedAilment, index: number) => unknown;

function editRow(element: HTMLElement, work: RowEdit): Promise<unknown> {
  const drawn = drawnRowAt(element);
  return afterEarlierEdits(world().settings, () => {
    const list = listedAilments();
    const index = (drawn && findRow(list, drawn)) ?? -1;
    const ailment = list[index];
    return ailment ? work(list, ailment, index) : notify("warn", t("Sheet.rowGone"));
  });
}

export const deleteAilment = (button: HTMLElement): Promise<unknown> =>
  editRow(button, (list, _, index) => saveAilments(list.toSpliced(index, 1)));

/** A refusal is told, and marks the input. */
export const saveAilmentInput = (input: HTMLElement, raw: string | boolean): Promise<unknown> =>
  editRow(input, (list, ailment, index) => {
    const key = input.dataset.field?.split(".").at(-1) ?? "";
    const spec = present(fieldsOf(ailment, index).find(({ name }) => name.endsWith(key)));
    const reading = readField(t, spec, raw);
    input.setAttribute("aria-invalid", String("error" in reading));
    if ("error" in reading) return notify("warn", reading.error);
    return saveAilments(list.with(index, { ...ailment, [key]: reading.value }));
  });
