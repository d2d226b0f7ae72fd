// The labels that a line can name: those of its speaker's sheet.
import { NO_NAMES, type Names } from "../../../exchange/chat/line";
import { namesOn } from "../../../exchange/sheet-names";
import { sheetOf } from "../palette/sheet";
import { type Speaking, speakingAs } from "./speaker";

/** `{name}` is what the table knows the speaker as. */
export function namesOf({ actor }: Speaking): Names {
  return actor ? namesOn({ ...sheetOf(actor), name: speakingAs(actor).speaker.alias ?? "" }) : NO_NAMES;
}
