// Asks which part of the chat to export, and saves it as a file.
import { choicesOf, field, type Field, type Values } from "../../../view/forms";
import { LOG_FORMATS, readLogOptions } from "../../../view/log/options";
import { t, world } from "../../core/system";
import { askForm } from "../shared/dialogs";
import { buildLog } from "./export";

const FILES = { html: { type: "text/html", extension: "html" }, text: { type: "text/plain", extension: "txt" } };

function logFields(typed: Values, today: string): Field[] {
  const choices = choicesOf(t, "Log.formats", LOG_FORMATS);
  const placeholder = t("Log.example", { date: today });
  const fields = [
    field(t, "format", typed.format ?? "html", { label: t("Log.format"), choices }),
    field(t, "from", typed.from ?? "", { label: t("Log.from"), placeholder }),
    field(t, "to", typed.to ?? "", { label: t("Log.to"), placeholder }),
  ];
  if (world().user.isGM) fields.push(field(t, "secrets", typed.secrets ?? false, { label: t("Log.secrets") }));
  return fields;
}

/** After a bad date it asks again, with what was typed and the cause as its intro. */
export async function askAndSaveLog(typed: Values = {}, intro = t("Log.intro")): Promise<void> {
  const today = new Date().toLocaleDateString("ja", { dateStyle: "short" });
  const values = await askForm({ title: t("Log.open"), intro, fields: logFields(typed, today), submit: t("Log.save") });
  if (!values) return;
  const request = readLogOptions(t, values);
  if ("error" in request) return askAndSaveLog(values, request.error);
  const { type, extension } = FILES[request.format];
  foundry.utils.saveDataToFile(await buildLog(values), type, `log-${today.replaceAll("/", "-")}.${extension}`);
}
