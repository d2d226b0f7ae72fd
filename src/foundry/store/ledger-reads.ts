// A fight's ledger, to be read. Unpacking it takes a library, so nothing of the start-up script may import this.
import { Ledger } from "../../referee/ledger";
import { ledgerJsonOf } from "./ledgers";

export const ledgerOf = (fightId: string): Ledger => new Ledger(ledgerJsonOf(fightId));
