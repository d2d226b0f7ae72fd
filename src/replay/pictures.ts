// The page holds each picture once, in a style. The battlefield draws from addresses, which are read from there.
import { html, svg } from "../stage/elements";
import { initialOf } from "../view/log/initial";

function embedded(key: string): string | null {
  const probe = document.body.appendChild(html("i", { class: key, hidden: "" }));
  const { backgroundImage } = getComputedStyle(probe);
  probe.remove();
  return /^url\("(.*)"\)$/.exec(backgroundImage)?.[1] ?? null;
}

function drawing(...shapes: SVGElement[]): string {
  const picture = svg("svg", { viewBox: "0 0 80 100", width: 80, height: 100 }, ...shapes);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
}

/** A pawn with an initial on it. */
function pawn(name: string): string {
  const letter = { x: 40, y: 68, fill: "#f6f3ea", "font-size": 40, "font-family": "serif", "text-anchor": "middle" };
  return drawing(
    svg("path", { d: "M40 3 69 17 78 98H2L11 17Z", fill: "#3a4055", stroke: "#b9b6c2", "stroke-width": 2 }),
    svg("text", letter, initialOf(name)),
  );
}

export class Pictures {
  private readonly addresses = new Map<string, string | null>();

  /** Null if the page could not embed it. */
  find(key: string): string | null {
    if (!this.addresses.has(key)) this.addresses.set(key, embedded(key));
    return this.addresses.get(key) ?? null;
  }

  orInitial(key: string, name: string): string {
    return this.find(key) ?? pawn(name);
  }

  orBlank(key: string): string {
    return this.find(key) ?? drawing();
  }
}
