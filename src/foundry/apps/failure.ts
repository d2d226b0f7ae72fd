import { t, world } from "../system";

/** Takes the place of a screen that could not be drawn. It needs no template, since that may be what failed. */
export function failureElement(error: unknown): HTMLElement {
  console.error(error);
  const element = document.createElement("p");
  const { lang } = world().i18n;
  Object.assign(element, { className: "senretsu sr-failed", role: "alert", lang, textContent: t("Common.drawFailed") });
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
