// Fields of a document, as templates/shared/field.hbs draws them.
import { type FieldView, fieldView } from "../../../view/forms";
import type { SheetDocument } from "./core-sheet";
import { inputFor, rowViews } from "./fields";
import { under } from "./layout";

/** `paths` are under `system`. */
export const inputViews = (document: SheetDocument, paths: readonly string[]): FieldView[] =>
  paths.map((path) => fieldView(inputFor(document, path)));

export interface ListRowView {
  /** The `data-row` that finds it again. */
  drawn: string;
  inputs: FieldView[];
}

export function listRowViews(document: SheetDocument, list: string, columns: readonly string[]): ListRowView[] {
  return rowViews(document, list).map(({ index, drawn }) => ({
    drawn,
    inputs: inputViews(document, under(`${list}.${index}`, columns)),
  }));
}
