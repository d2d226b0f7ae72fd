// The translator that every layer above the rules is handed.
import type { LangKey } from "../rules/common/keys";
import type { OwnStatus } from "../rules/common/statuses";

/** A string of the language file, or the name of a condition that the GM has made. */
export type TextKey = LangKey | `Status.${OwnStatus}`;

export type Translate = (key: TextKey, data?: Record<string, string | number>) => string;

export const joinList = (t: Translate, texts: readonly string[]): string => texts.join(t("Common.separator"));
