// Acts one result out.
import type { Beat } from "../../view/battlefield/beats/beat";
import { MOST_ACTING, perform, targetsAmong } from "./motions";
import { showPops, type Stacks } from "./pops";
import { react } from "./reactions";
import type { Scene } from "./scene";
import { playSequels } from "./sequels";
import { showStrip } from "./strip";
import { timelineOf } from "./timeline";

const JUST_BEFORE = 60;

/** Gives the time at which the next may begin. */
export function playBeat(scene: Scene, beat: Beat): number {
  const times = timelineOf(beat);
  const targets = targetsAmong(scene, beat.impacts);
  const figures = [beat, ...beat.sequels].flatMap(({ impacts }) => impacts.map(({ figure }) => figure));
  const cast = new Set([beat.actor, ...beat.sequels.map(({ bearer }) => bearer), ...figures]);
  showStrip(
    scene,
    beat,
    [...cast].flatMap((id) => scene.spot(id) ?? []),
    times,
  );
  const stacks: Stacks = new Map();
  showPops(scene, targets, times, stacks);
  const acting = targets.slice(0, MOST_ACTING);
  perform(scene, beat, acting, times);
  react(scene, beat, acting, times);
  playSequels(scene, beat, times, stacks);
  // A card comes before the write that changes ranks or brings up a question, and either can move the figures.
  for (const at of [times.blow, ...times.sequels.slice(0, MOST_ACTING)])
    void scene.reach(at - JUST_BEFORE).then(() => scene.followFigures());
  return times.end;
}
