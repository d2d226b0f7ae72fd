// An item as it is posted to the chat. The message is the same for every reader, so it holds what an onlooker may see.
import type { FieldView } from "../forms";
import { seesNumbers, type Someone, type Viewer } from "../viewer";

export interface PostedView {
  /** Whether the owner may be named as the speaker. A monster may be one that the players have yet to meet. */
  namesOwner: boolean;
  facts: string[];
  /** What its triggers do. */
  words: string;
}

/** Null for a field that is blank, off or 0. */
function factOf({ label, value, text, options }: FieldView): string | null {
  if (!value) return null;
  return value === true ? label : `${label} ${options.find(({ selected }) => selected)?.label ?? text}`;
}

/** Whoever posts an item means its name and description to be read. A monster's numbers stay closed all the same. */
export function postedView(
  fields: readonly FieldView[],
  owner: Someone | null,
  poster: Viewer,
  words = "",
): PostedView {
  const onlooker = { ...poster, isGM: false, owns: () => false };
  const isOpen = !owner || seesNumbers(onlooker, owner);
  return {
    namesOwner: owner !== null && owner.pc && !owner.hidden,
    facts: isOpen ? fields.flatMap((each) => factOf(each) ?? []) : [],
    words: isOpen ? words : "",
  };
}
