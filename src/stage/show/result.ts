// Acts one result out.
import type { Beat } from "../../view/battlefield/beats/beat";
import { MOST_ACTING, perform, targetsAmong } from "./motions";
import { placeWords, type Words } from "./placement";
import { gatherPops, showPops } from "./pops";
import { react } from "./reactions";
import type { Scene, Spot } from "./scene";
import { playSequels } from "./sequels";
import { showStrip } from "./strip";
import { timelineOf } from "./timeline";

const JUST_BEFORE = 60;

function castOf(scene: Scene, beat: Beat): Spot[] {
  const struck = [beat, ...beat.sequels].flatMap(({ impacts }) => impacts.map(({ figure }) => figure));
  const others = beat.sequels.flatMap(({ bearer, drained }) => [bearer, ...drained]);
  return [...new Set([beat.actor, ...others, ...struck])].flatMap((id) => scene.spot(id) ?? []);
}

/** Gives the time at which the next may begin. */
export function playBeat(scene: Scene, beat: Beat): number {
  const times = timelineOf(beat);
  scene.commonEnd = times.end;
  // Figures are measured before anything is drawn and words after it all, since each measuring lays the page out.
  const cast = castOf(scene, beat);
  const targets = targetsAmong(scene, beat.impacts);
  const words: Words = { strip: showStrip(scene, beat, times), pops: showPops(scene, targets, times, []), columns: [] };
  const acting = targets.slice(0, MOST_ACTING);
  perform(scene, beat, acting, times);
  react(scene, beat, acting, times);
  playSequels(scene, beat, times, words);
  gatherPops(scene, words.pops, times);
  placeWords(scene, words, cast);
  // A card comes before the write that changes ranks or brings up a question, and either can move the figures.
  for (const at of [times.blow, ...times.sequels.slice(0, MOST_ACTING)])
    void scene.reach(at - JUST_BEFORE).then(() => scene.followFigures());
  return times.end;
}
