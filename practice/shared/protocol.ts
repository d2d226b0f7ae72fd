import type { Data } from "./objects";

export const SEATS = {
  gm: "practiceSeatGM01",
  gm2: "practiceSeatGM02",
  p1: "practiceSeatPL01",
  p2: "practiceSeatPL02",
};
export type Seat = keyof typeof SEATS;
export const isSeat = (name: string): name is Seat => Object.hasOwn(SEATS, name);
/** Two game masters and two players. */
export const roleOf = (seat: Seat): number => (seat === "gm" || seat === "gm2" ? 4 : 1);
export const CLOCK_ID = "practiceClock000";
export const CORE_VERSIONS = { 13: "13.351", 14: "14.366" };
export type Generation = keyof typeof CORE_VERSIONS;

/** Stored documents, by document name. */
export type World = Record<string, Data[]>;

export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  /** The uuid of the document that holds these, if they are embedded. */
  parent: string | null;
  /** Whole sources, differences or bare ids; each has an `_id`. */
  data: Data[];
  options: Data;
}

export interface PackEntry {
  name: string;
  label: string;
  type: string;
  system?: string;
  path: string;
  ownership?: Record<string, string>;
}
export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string };
  primaryTokenAttribute?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, Data>>;
  packs?: PackEntry[];
  socket?: boolean;
  initiative?: string;
}

/** Why a world is not being saved. */
export interface FileFault {
  problem: "unreadable" | "unwritable";
  path: string;
  cause: string;
}

export interface Welcome {
  kind: "welcome";
  manifest: Manifest;
  world: World;
  active: string[];
  indexes: Record<string, Data[]>;
}

export type ToSeat =
  | Welcome
  | { kind: "written"; write: Write; userId: string; request?: number }
  | { kind: "batchWritten"; writes: Write[]; userId: string; request?: number }
  | { kind: "refused"; request: number; reason: string }
  | { kind: "relay"; event: string; payload: unknown; userId: string }
  | { kind: "activity"; userId: string; active: boolean }
  | { kind: "standin"; wanted: boolean }
  | { kind: "fileFault"; fault: FileFault }
  | { kind: "seed" | "go" | "reload" };

export type ToServer =
  | { kind: "write"; write: Write; request: number }
  | { kind: "batch"; writes: Write[]; request: number }
  | { kind: "relay"; event: string; payload: unknown }
  | { kind: "loaded" | "seeded" | "reset" };
