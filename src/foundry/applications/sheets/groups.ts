// Inputs under their headings, as templates/sheets/group.hbs draws them.
import type { FieldView } from "../../../view/forms";
import { t } from "../../core/system";
import type { InputGroup } from "./layout";

export interface GroupView {
  id: string;
  label: string;
  inputs: FieldView[];
  /** Its own, and those of its inputs: under one input, a hint would push it out of its row. */
  hints: string[];
}

export function groupView({ id, hint }: Omit<InputGroup, "paths">, inputs: FieldView[]): GroupView {
  const ownHints = hint ? [t(`GroupHint.${hint}`)] : [];
  return {
    id,
    label: t(`Group.${id}`),
    inputs: inputs.map((input) => ({ ...input, hint: undefined })),
    hints: [...ownHints, ...inputs.flatMap((input) => input.hint ?? [])],
  };
}

/** Those that no group has come first, as the basics. A group with none of `inputs` is left out. */
export function sortIntoGroups(inputs: FieldView[], groups: readonly InputGroup[]): GroupView[] {
  const inputsOf = ({ paths }: InputGroup): FieldView[] =>
    paths.flatMap((path) => inputs.filter(({ name }) => name === path));
  const basics = inputs.filter(({ name }) => !groups.some(({ paths }) => paths.includes(name)));
  const views = [groupView({ id: "basics" }, basics), ...groups.map((group) => groupView(group, inputsOf(group)))];
  return views.filter((view) => view.inputs.length > 0);
}
