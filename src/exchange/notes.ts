// Plain text that goes into a sheet's notes, which are HTML.

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const paragraphOf = (note: string): string => `<p>${escaped(note).replaceAll("\n", "<br>")}</p>`;

/** Foundry writes entities its own way when it stores HTML. */
const bareText = (html: string): string => html.replace(/<[^>]*>|&#?\w+;|["'\s]/g, "");

/** What the notes hold already is not added again. */
export function withNewNotes(html: string, notes: readonly string[]): string {
  const known = new Set(html.split("</p>").map(bareText).filter(Boolean));
  const added = notes.map(paragraphOf).filter((paragraph) => !known.has(bareText(paragraph)));
  return html + added.join("");
}
