// The usual questions, for code of the start-up script. The dialogs themselves load with the first that is asked.
import type * as Dialogs from "./dialogs";

export const confirm: typeof Dialogs.confirm = async (...given) => (await import("./dialogs")).confirm(...given);

export const askForm: typeof Dialogs.askForm = async (...given) => (await import("./dialogs")).askForm(...given);
