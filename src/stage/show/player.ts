// Plays results and banners one after another. A backlog is hurried, and then cut, so that it never piles up.
import type { Banner } from "../../view/battlefield/banners";
import type { Beat } from "../../view/battlefield/beats/beat";
import { playBanner } from "./banner";
import { playBeat } from "./result";
import { Scene } from "./scene";

export type Cue = ({ beat: Beat } | { banner: Banner }) & {
  /** Turns false if the cue is overtaken while it waits, as by an undo. */
  isDue?(): boolean;
};

const MOST_WAITING = 4;
/** How fast a scene runs, by the number of cues that wait behind it. */
const SPEEDS = [1, 1.25, 1.8, 2.5, 3];
/** So that an earlier number is gone before the next lands on the same figure. */
const FADING_SPEED = 1.5;

export class Player {
  private waiting: Cue[] = [];
  private current: Scene | null = null;
  /** The current one, and those whose numbers are still fading. */
  private readonly scenes = new Set<Scene>();

  /** `findLayer` gives the empty element that covers the stage, or null while nothing should be played. */
  constructor(private readonly findLayer: () => HTMLElement | null) {}

  add(cue: Cue): void {
    this.waiting = [...this.waiting, cue].slice(-MOST_WAITING);
    if (this.current) this.hurry();
    else this.playNext();
  }

  stop(): void {
    this.waiting = [];
    for (const scene of this.scenes) scene.cut();
  }

  private hurry(): void {
    const speed = SPEEDS[this.waiting.length] ?? 1;
    for (const scene of this.scenes) scene.setSpeed(scene === this.current ? speed : speed * FADING_SPEED);
  }

  private playNext(): void {
    this.current = null;
    const layer = this.findLayer();
    // A folded stage has no size.
    const canPlay = layer !== null && layer.clientWidth > 0;
    this.waiting = this.waiting.filter(({ isDue }) => canPlay && (isDue?.() ?? true));
    const cue = this.waiting.shift();
    if (layer && cue) this.play(layer, cue);
  }

  private play(layer: HTMLElement, cue: Cue): void {
    for (const earlier of this.scenes) earlier.makeWay();
    const scene = new Scene(layer);
    const length = "beat" in cue ? playBeat(scene, cue.beat) : playBanner(scene, cue.banner);
    this.current = scene;
    this.scenes.add(scene);
    void scene.reach(length).then(() => this.playNext());
    void scene.removeWhenOver().then(() => this.scenes.delete(scene));
    this.hurry();
  }
}
