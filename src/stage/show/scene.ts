// What one result or banner draws on: it finds the figures, adds elements and keeps hold of their animations.
import { html } from "../elements";
import { type Move, trackOf } from "./track";

export interface Point {
  x: number;
  y: number;
}

/** Where a figure stands. The point is the middle of its picture. */
export interface Spot extends Point {
  body: HTMLElement;
  width: number;
  height: number;
}

/** In milliseconds from the start of the scene. */
export interface Timing {
  at: number;
  lasts: number;
}

/** Only these two are animated, which the compositor does without the main thread. */
export interface Frame {
  offset?: number;
  easing?: string;
  opacity?: number;
  transform?: string;
}

export const element = (parent: Element, className: string, text = ""): HTMLElement =>
  parent.appendChild(html("div", { class: className }, text));

export const shift = ({ x, y }: Point, share = 1): string => `translate(${x * share}px, ${y * share}px)`;

export const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

let scenesMade = 0;

export class Scene {
  readonly root: HTMLElement;
  readonly width: number;
  readonly height: number;
  /** With reduced motion things fade in and out where they are, and nothing is drawn for its looks alone. */
  readonly isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** An animation that is over sooner holds its last frame until this time, so that all of them end together. */
  commonEnd = 0;
  private readonly id = String(++scenesMade);
  private lit: HTMLElement | null = null;
  private readonly animations = new Set<Animation>();
  private readonly passing = new Set<Animation>();
  private readonly moving = new Map<HTMLElement, { moves: Move[]; animation: Animation }>();
  private readonly spots = new Map<string, Spot | null>();
  /** Each with the picture that it follows. */
  private readonly followers = new Map<HTMLElement, HTMLElement>();

  /** `layer` covers the stage, and is the last of its children. */
  constructor(private readonly layer: HTMLElement) {
    this.width = layer.clientWidth;
    this.height = layer.clientHeight;
    this.root = element(layer, "sr-show-scene");
  }

  /** Null for a fighter that has no figure. */
  spot(id: string | null): Spot | null {
    if (id === null) return null;
    if (!this.spots.has(id)) this.spots.set(id, this.find(id));
    return this.spots.get(id) ?? null;
  }

  private find(id: string): Spot | null {
    const selector = `.sr-figure[data-combatant-id="${CSS.escape(id)}"] .sr-body`;
    const body = this.layer.parentElement?.querySelector<HTMLElement>(selector);
    return body ? this.measure(body) : null;
  }

  /** By its place in the layout, which no lunge or dodge changes. */
  private measure(body: HTMLElement): Spot | null {
    const { offsetParent, offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = body;
    if (!offsetParent) return null;
    const origin = between(this.layer.getBoundingClientRect(), offsetParent.getBoundingClientRect());
    return { body, width, height, x: origin.x + offsetLeft + width / 2, y: origin.y + offsetTop + height / 2 };
  }

  /** Adds an element with its middle on a point. One that is placed on a spot follows that figure. */
  place(className: string, point: Point | Spot, size?: number): HTMLElement {
    const placed = element(this.root, `sr-show-placed ${className}`);
    placed.style.left = `${point.x}px`;
    placed.style.top = `${point.y}px`;
    if (size !== undefined) placed.style.setProperty("--sr-size", `${size}px`);
    if ("body" in point) this.followers.set(placed, point.body);
    return placed;
  }

  /** Takes what is placed on figures to where they stand now. */
  followFigures(): void {
    const drifts = new Map<HTMLElement, Point>();
    for (const spot of this.spots.values()) {
      const now = spot && this.measure(spot.body);
      if (now) drifts.set(spot.body, between(spot, now));
    }
    for (const [placed, body] of this.followers) {
      const drift = drifts.get(body);
      if (drift) placed.style.margin = drift.x || drift.y ? `${drift.y}px 0 0 ${drift.x}px` : "";
    }
  }

  /** The element looks like the first frame until its time comes, and like the last afterwards. */
  animate(target: Element, frames: Frame[], timing: Timing): Animation {
    const allowed = this.isCalm ? frames.map(({ transform: _, ...rest }) => rest) : frames;
    return this.start(target, [{ frames: allowed, timing }], "both");
  }

  /** Moves a figure, which ends where it began. */
  move({ body }: Spot, frames: Frame[], timing: Timing): void {
    if (this.isCalm) return;
    const earlier = this.moving.get(body);
    const moves = [...(earlier?.moves ?? []), { frames: frames.map((frame) => ({ opacity: 1, ...frame })), timing }];
    if (earlier) this.withdraw(earlier.animation);
    const animation = this.start(body, moves, "none");
    this.untilNext(animation);
    this.moving.set(body, { moves, animation });
  }

  /** The figure is marked until the scene is over, so that it stands in front and is not yet dimmed for having acted. */
  spotlight({ body }: Spot): void {
    const figure = body.closest<HTMLElement>(".sr-figure");
    if (!figure) return;
    figure.dataset.acting = this.id;
    this.lit = figure;
  }

  /** Marks an animation that must be over before another scene begins. Any other may linger. */
  untilNext(animation: Animation): void {
    this.passing.add(animation);
  }

  /** Resolves at this time of the scene, however much it has been hurried. */
  async reach(time: number): Promise<void> {
    // It is all delay. Under way, an animation of nothing would wake the main thread for every frame.
    const clock = this.root.animate([], { delay: time });
    this.animations.add(clock);
    await Promise.allSettled([clock.finished]);
  }

  private start(target: Element, moves: Move[], fill: FillMode): Animation {
    const { frames, lasts } = trackOf(moves, this.commonEnd);
    const keyframes = frames.map((frame): Keyframe => ({ ...frame }));
    const animation = target.animate(keyframes, { duration: lasts, fill });
    this.animations.add(animation);
    return animation;
  }

  private withdraw(animation: Animation): void {
    animation.cancel();
    this.animations.delete(animation);
    this.passing.delete(animation);
  }

  setSpeed(speed: number): void {
    for (const animation of this.animations)
      if (animation.playState === "running" && animation.playbackRate !== speed) animation.updatePlaybackRate(speed);
  }

  makeWay(): void {
    for (const animation of this.passing) animation.finish();
  }

  async removeWhenOver(): Promise<void> {
    await Promise.allSettled([...this.animations].map(({ finished }) => finished));
    this.root.remove();
    // A later scene may have marked the same figure.
    if (this.lit?.dataset.acting === this.id) delete this.lit.dataset.acting;
  }

  cut(): void {
    for (const animation of this.animations) animation.cancel();
    this.root.remove();
  }
}
