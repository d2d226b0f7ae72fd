// Acts one result out.
import type { Beat } from "../../view/battlefield/beats/beat";
import { perform, type Target } from "./motions";
import { showPops } from "./pops";
import { react } from "./reactions";
import type { Scene } from "./scene";
import { showStrip } from "./strip";
import { timelineOf } from "./timeline";

/** More figures than this get their numbers alone, or an area on a horde would stall the page. */
const MOST_ACTING = 12;
const JUST_BEFORE = 60;

/** Gives the time at which the next may begin. */
export function playBeat(scene: Scene, beat: Beat): number {
  const times = timelineOf(beat);
  const actor = scene.spot(beat.actor);
  const targets = beat.impacts.flatMap((impact): Target[] => {
    const spot = scene.spot(impact.figure);
    return spot ? [{ spot, impact }] : [];
  });
  const spots = targets.map(({ spot }) => spot);
  showStrip(scene, beat, actor ? [actor, ...spots] : spots, times);
  showPops(scene, targets, times);
  const acting = targets.slice(0, MOST_ACTING);
  perform(scene, beat, acting, times);
  react(scene, beat, acting, times);
  // A card comes before the write that changes ranks or brings up a question, and either can move the figures.
  void scene.reach(times.blow - JUST_BEFORE).then(() => scene.followFigures());
  return times.end;
}
