// What a trap's sheet has that another item's lacks.
import { type Field, fieldView, type FieldView } from "../../../view/forms";
import { rollChoices } from "../../../view/party/call";
import { t } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { partyOf } from "../../store/party";
import { membersOf } from "../party/calls";

/** A skill that nobody in the party has stays listed while the trap names it. */
export function rollInput(trap: Item.Implementation, input: Field): FieldView {
  const game = gameOf(trap);
  const held = String(input.value);
  const choices = rollChoices(game, membersOf(partyOf(game)), t);
  if (!choices.some(({ value }) => value === held)) choices.push({ value: held, label: held });
  return fieldView({ ...input, type: "select", choices });
}
