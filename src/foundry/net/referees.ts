// Makes the referees. Most seats only send requests, so this file, and all that writes, is loaded on first use.
import { Referee } from "../../referee/referee";
import { documentStore, ownStore, type WritingTab } from "../store/document-store";

export const writersReferee = (tab: WritingTab): Referee => new Referee(documentStore(tab));

/** For what a player may do while no GM is online. */
export const loneReferee = (): Referee => new Referee(ownStore());
