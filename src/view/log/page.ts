// The log as a page to read: the cast, then each chapter with its entries.
import type { GameId } from "../../rules/common/games";
import { stageWords, type StageWords } from "../battlefield/stage";
import { ageText } from "../profile";
import { sees, type Viewer } from "../viewer";
import { Album, type WantedPicture } from "./album";
import { type Chapter, chaptersOf, type LoggedFight, roundOpenings } from "./chapters";
import { entryBody, type EntryBody, type Wardrobe } from "./entry";
import { Faces, type FaceView } from "./faces";
import { fightView, type FightView } from "./fight";
import { Clock, type LogEntry, type LogHead } from "./log";
import type { RecordedCard } from "./recording";
import type { Step } from "./watch";

/** A member of the party, as its sheet has it now. */
export interface Character {
  uuid: string;
  name: string;
  /** That of its figure, which is the one at full length if it has two. */
  img: string;
  player: string;
  race: string;
  age: string;
}

interface CastView {
  face: FaceView;
  /** Race and age. */
  about: string;
  player: string;
}

export interface EntryView extends EntryBody {
  anchor: string;
  time: string;
  isPrivate: boolean;
  /** The same speaker goes on, and is not named again. */
  continues: boolean;
  /** The headings above it. */
  day: string | null;
  round: string | null;
  /** Only in a preview. */
  tick: { id: string; isKept: boolean } | null;
}

interface ChapterView {
  game: GameId | "";
  /** The fight that begins here, the one that is taken up again, and the one that ends. */
  opens: FightView | null;
  resumes: FightView | null;
  closes: FightView | null;
  entries: EntryView[];
}

/** All that the page's script is given. */
export interface WatchData {
  words: StageWords;
  /** By the fight's anchor. */
  fights: Record<string, Step[]>;
}

export interface PageView {
  title: string;
  period: string;
  hasSecrets: boolean;
  /** False on the later pages of a preview. */
  hasCover: boolean;
  /** The key of the picture behind the title. */
  backdrop: string;
  cast: CastView[];
  contents: FightView[];
  chapters: ChapterView[];
  /** Null if no fight can be watched. */
  watch: WatchData | null;
  pictures: WantedPicture[];
}

/** A preview draws a part of the log, with a box to tick beside each entry. */
export interface Preview {
  shown: ReadonlySet<LogEntry>;
  /** The ids of those that are not ticked. They are drawn, and count for nothing. */
  omitted: ReadonlySet<string>;
}

export interface PageInput extends LogHead {
  entries: readonly LogEntry[];
  reader: Viewer;
  party: readonly Character[];
  cardsOf(fightId: string): RecordedCard[];
  iconOf: (status: string) => string;
  preview?: Preview;
}

/** The uuids of those who speak in the entry, or whom the reader sees on its card. */
function appearingIn({ actor, card }: LogEntry, reader: Viewer): (string | null)[] {
  if (!card) return [actor];
  return card.receipt?.cast.filter((member) => sees(reader, member)).map(({ uuid }) => uuid) ?? [];
}

const isSameVoice = (one: LogEntry, other: LogEntry): boolean =>
  !one.card && (["kind", "speaker", "face", "isPrivate"] as const).every((key) => one[key] === other[key]);

class Page {
  private readonly wardrobe: Wardrobe;
  private readonly clock: Clock;
  private readonly anchors: Map<LogEntry, string>;
  private readonly fights = new Map<LoggedFight, FightView>();
  private readonly rounds = new Map<LogEntry, string>();
  /** The date of the last entry that was drawn. */
  private day: string;

  constructor(private readonly input: PageInput) {
    const { entries, reader, lang } = input;
    const album = new Album();
    const named = entries.filter(({ shortName }) => shortName);
    const faces = new Faces(album, new Map(named.map(({ speaker, shortName }) => [speaker, shortName])));
    this.wardrobe = { reader, album, faces };
    this.clock = new Clock(lang);
    this.anchors = new Map(entries.map((entry, at) => [entry, `m${at + 1}`]));
    // A log of one day has its date under the title.
    this.day = this.clock.period(entries);
  }

  private readonly isShown = (entry: LogEntry): boolean => this.input.preview?.shown.has(entry) ?? true;
  private readonly isKept = ({ id }: LogEntry): boolean => !this.input.preview?.omitted.has(id);

  view(): PageView {
    const { entries, reader, title, preview } = this.input;
    const kept = entries.filter(this.isKept);
    const cast = this.cast(kept);
    const chapters = chaptersOf(entries).flatMap((chapter) => this.chapter(chapter) ?? []);
    const fights = [...this.fights.values()];
    const watched = fights.filter(({ steps }) => steps.length > 0);
    const steps = Object.fromEntries(watched.map((fight) => [fight.anchor, fight.steps]));
    return {
      title,
      period: this.clock.period(kept) || reader.t("Log.empty"),
      hasSecrets: reader.isGM,
      hasCover: entries.slice(0, 1).every(this.isShown),
      backdrop: watched[0]?.backdrop ?? "",
      cast,
      contents: fights.length > 1 && !preview ? fights : [],
      chapters,
      watch: watched.length > 0 ? { words: stageWords(reader), fights: steps } : null,
      pictures: this.wardrobe.album.wanted,
    };
  }

  private cast(kept: LogEntry[]): CastView[] {
    const { reader, album, faces } = this.wardrobe;
    const appearing = new Set(kept.flatMap((entry) => appearingIn(entry, reader)));
    return this.input.party
      .filter(({ uuid }) => appearing.has(uuid))
      .map(({ name, img, player, race, age }) => ({
        face: { ...faces.of(name, "", name), picture: album.keyOf(img, "figure") },
        about: [race, ageText(reader.t, age)].filter(Boolean).join(" / "),
        player: player && reader.t("Log.player", { name: player }),
      }));
  }

  private fight(fight: LoggedFight): FightView {
    const known = this.fights.get(fight);
    if (known) return known;
    const { reader: viewer, album, faces } = this.wardrobe;
    const { id, game, chapters } = fight;
    const cards = this.input.cardsOf(id);
    const openings = roundOpenings(fight, cards);
    for (const [entry, round] of openings) this.rounds.set(entry, viewer.t(`Tracker.round.${game}`, { round }));
    const kept = chapters.flatMap(({ entries }) => entries).filter(this.isKept);
    const view = fightView({
      fight,
      audience: { game, viewer, album, iconOf: this.input.iconOf },
      faces,
      cards,
      receipts: kept.flatMap(({ card }) => (card?.fightId === id && card.state === "done" && card.receipt) || []),
      told: kept.filter(this.isShown).map((entry) => ({ entry, anchor: this.anchors.get(entry) ?? "" })),
      rounds: Math.max(0, ...openings.values()),
    });
    this.fights.set(fight, view);
    return view;
  }

  private chapter(chapter: Chapter): ChapterView | null {
    const { fight, entries } = chapter;
    const shown = entries.filter(this.isShown);
    if (shown.length === 0) return null;
    const view = fight && this.fight(fight);
    const isFirst = shown[0] === fight?.chapters[0]?.entries[0];
    const isLast = shown.at(-1) === fight?.chapters.at(-1)?.entries.at(-1);
    return {
      game: fight?.game ?? "",
      opens: isFirst ? view : null,
      resumes: isFirst ? null : view,
      closes: isLast ? view : null,
      entries: shown.map((entry, at) => this.entry(entry, shown[at - 1])),
    };
  }

  private entry(entry: LogEntry, previous: LogEntry | undefined): EntryView {
    const date = this.clock.date(entry);
    const day = date === this.day ? null : date;
    this.day = date;
    return {
      ...entryBody(entry, this.wardrobe),
      anchor: this.anchors.get(entry) ?? "",
      time: this.clock.time(entry),
      isPrivate: entry.isPrivate,
      continues: !day && previous !== undefined && isSameVoice(previous, entry),
      day,
      round: this.rounds.get(entry) ?? null,
      tick: this.input.preview ? { id: entry.id, isKept: this.isKept(entry) } : null,
    };
  }
}

export const pageView = (input: PageInput): PageView => new Page(input).view();
