// The ticks with which the GM leaves fighters out of an area, before the action or in a correction.
import type { Fighter } from "../../rules/common/fight";
import type { Translate } from "../../text/translate";
import { type Field, field, ticked, type Values } from "../forms";

const PREFIX = "spare-";

export function spareFields(
  t: Translate,
  fighters: readonly Fighter[],
  isSpared: (fighter: Fighter) => boolean,
): Field[] {
  return fighters.map((each) =>
    field(t, PREFIX + each.id, isSpared(each), { label: t("Form.spare", { name: each.name }) }),
  );
}

export const sparedIn = (values: Values): string[] => ticked(values, PREFIX);
