// What is shown in place of a screen that could not be drawn.
import { t, world } from "../../core/system";

/** Takes the place of a screen that could not be drawn. It needs no template, since that may be what failed. */
export function failureElement(error: unknown): HTMLElement {
  console.error(error);
  const element = document.createElement("p");
  element.className = "senretsu sr-failed";
  element.role = "alert";
  element.lang = world().i18n.lang;
  element.textContent = t("Common.drawFailed");
  // For the self-check's report.
  element.dataset.error = String(error);
  return element;
}

/** The same as a part of a Handlebars application, which the next render can replace. */
export function failedPart(partId: string, error: unknown): HTMLElement {
  const element = failureElement(error);
  element.dataset.applicationPart = partId;
  return element;
}

export async function htmlOrFailure(draw: () => Promise<string>): Promise<string> {
  try {
    return await draw();
  } catch (error) {
    return failureElement(error).outerHTML;
  }
}
