// How a figure takes what befalls it: it reels, dodges, holds, is healed or falls.
import type { Beat, Defence } from "../../view/battlefield/beats/beat";
import { dust, flash, motes, ring, shield, slash, sparks } from "./effects";
import { heading, type Target } from "./motions";
import { type Point, type Scene, shift } from "./scene";
import type { Timeline } from "./timeline";

/** What is being reacted to. */
type Deed = Pick<Beat, "actor" | "motion" | "fumbles">;

interface Reaction extends Target {
  scene: Scene;
  beat: Deed;
  times: Timeline;
  /** One pixel of the way to where the blow comes from. */
  facing: Point;
}

/** The angle of each cut in a chain. */
const CUTS = [-38, 218, -8, 105, 160, -62];

function reel({ scene, spot, facing }: Reaction, at: number, lasts: number): void {
  const back = (pixels: number): string => `${shift(facing, -pixels)} rotate(${(-facing.x * pixels) / 2.5}deg)`;
  const frames = [
    { opacity: 1, transform: "none" },
    { opacity: 0.45, transform: back(18), offset: 0.15 },
    { opacity: 1, transform: back(6), offset: 0.4 },
    { opacity: 1, transform: back(11), offset: 0.6 },
    { opacity: 1, transform: "none" },
  ];
  scene.move(spot, frames, { at, lasts });
}

function wound(reaction: Reaction): void {
  const { scene, spot, beat, times } = reaction;
  const isMagic = beat.motion === "spell";
  [times.blow, ...times.links].forEach((at, link) => {
    const usual = isMagic ? "magic" : "steel";
    const light = link > 0 ? "gold" : usual;
    if (beat.motion === "lunge") slash(scene, spot, light, CUTS[link] ?? 0, at);
    else ring(scene, spot, light, at);
    sparks(scene, spot, light, at);
  });
  reel(reaction, times.blow, times.total - times.blow + 400);
}

function dodge({ scene, spot, facing, times }: Reaction): void {
  const aside = `${shift({ x: -facing.x * 34 + facing.y * 34, y: -facing.y * 20 - 16 })} rotate(${-facing.x * 12}deg)`;
  const frames = [
    { opacity: 1, transform: "none", easing: "ease-out" },
    { opacity: 0.55, transform: aside, offset: 0.25 },
    { opacity: 0.8, transform: aside, offset: 0.6, easing: "ease-in-out" },
    { opacity: 1, transform: "none" },
  ];
  scene.move(spot, frames, { at: times.blow - 140, lasts: 580 });
}

/** It meets the blow halfway. */
function counter({ scene, spot, facing, times }: Reaction): void {
  const frames = [
    { transform: "none", easing: "ease-in" },
    { transform: `${shift(facing, 20)} rotate(${facing.x * 10}deg)`, offset: 0.3, easing: "ease-out" },
    { transform: "none" },
  ];
  scene.move(spot, frames, { at: times.blow - 140, lasts: 480 });
  const clash = { ...spot, x: spot.x + facing.x * spot.width * 0.4, y: spot.y + facing.y * spot.height * 0.4 };
  slash(scene, clash, "steel", -45, times.blow);
  slash(scene, clash, "ward", 225, times.blow);
  sparks(scene, clash, "gold", times.blow);
}

const DEFENCES: Record<Defence, (reaction: Reaction) => void> = {
  dodge,
  counter,
  guard: ({ scene, spot, facing, times }) => shield(scene, spot, "ward", facing, times.blow),
  resist: ({ scene, spot, facing, times }) => shield(scene, spot, "magic", facing, times.blow),
};

function takeAmount(reaction: Reaction): void {
  const { scene, spot, impact, facing, beat, times } = reaction;
  const { amount, defence, isTarget } = impact;
  if (amount?.kind === "healing") motes(scene, spot, "life", times.blow - 60);
  else if (amount && amount.total > 0) wound(reaction);
  else if (amount && !defence) shield(scene, spot, "steel", facing, times.blow);
  else if (isTarget && !defence && beat.motion === "spell" && !beat.fumbles)
    motes(scene, spot, "magic", times.blow - 60);
}

export function react(scene: Scene, beat: Deed, targets: Target[], times: Timeline): void {
  const actor = scene.spot(beat.actor);
  for (const { spot, impact } of targets) {
    const facing = heading(spot, actor ?? { x: scene.width / 2, y: spot.y });
    const reaction = { scene, beat, spot, impact, times, facing };
    if (impact.defence) DEFENCES[impact.defence](reaction);
    takeAmount(reaction);
    if (impact.falls) dust(scene, spot, times.total + 220);
  }
  const struck = targets.find(({ impact }) => impact.amount);
  if (struck && times.links.length > 0) flash(scene, struck.spot, times.total);
}
