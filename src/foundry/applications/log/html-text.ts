// Reads a chat message's HTML as lines of plain text.

const BLOCKS = /^(P|DIV|LI|TR|H[1-6]|SECTION|ARTICLE|HEADER|FOOTER|BLOCKQUOTE|PRE|DT|DD|HR|SUMMARY|FIGCAPTION)$/;
const UNSEEN = "script, style, [hidden]";
const SECRET = ".secret:not(.revealed)";
const LABELLED_LINK = /@\w+\[[^[\]]*\]\{([^{}]*)\}/g;

/** A template's content is inert: nothing in it runs or loads. */
export function parseInert(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function linesOf(fragment: DocumentFragment, secrets: boolean): string[] {
  const lines: string[] = [];
  let line = "";
  const endLine = (evenIfBlank = false): void => {
    if (evenIfBlank || line.trim()) lines.push(...line.replace(LABELLED_LINK, "$1").trimEnd().split("\n"));
    line = "";
  };
  const read = (node: Node): void => {
    if (node instanceof Text) line += line ? node.data : node.data.replace(/^[ \t\n]+/, "");
    if (!(node instanceof Element) || node.matches(UNSEEN) || (!secrets && node.matches(SECRET))) return;
    const isBlock = BLOCKS.test(node.tagName);
    if (isBlock || node.tagName === "BR") endLine(!isBlock);
    line += node.getAttribute("alt") ?? "";
    node.childNodes.forEach(read);
    if (node.matches("td, th")) line += " ";
    if (isBlock) endLine();
  };
  fragment.childNodes.forEach(read);
  endLine();
  return lines;
}
