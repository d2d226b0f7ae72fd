// Turns the chat into a session log, as HTML or as text.
import { type LogEntry, type LogHead, logReader, ofWantedKinds, withoutOmitted } from "../../../view/log/log";
import { type LogRequest, readLogOptions } from "../../../view/log/options";
import { logText } from "../../../view/log/text";
import { t, viewer, world } from "../../core/system";
import { logEntries } from "./entries";
import { pageHtml } from "./page";
import type { Darkroom } from "./pictures";

export const headOf = ({ title }: LogRequest): LogHead => ({
  title: title || world().world.title,
  lang: world().i18n.lang,
});

/** `entries` must have been read for this request's reader. */
export async function logFile(request: LogRequest, entries: LogEntry[], darkroom?: Darkroom): Promise<string> {
  const [head, reader] = [headOf(request), logReader(viewer(), request.secrets)];
  return request.format === "text" ? logText(entries, reader, head) : pageHtml({ ...head, entries, reader }, darkroom);
}

/** `options` come from a macro, and are checked here. */
export async function buildLog(options: unknown): Promise<string> {
  const request = readLogOptions(t, options);
  if ("error" in request) throw new Error(request.error);
  const entries = logEntries(request, logReader(viewer(), request.secrets));
  return logFile(request, withoutOmitted(ofWantedKinds(entries, request), request.omit));
}
