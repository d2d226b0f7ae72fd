// A ledger with its undo list. Reading that takes code which is not loaded at start-up.
import { Ledger } from "../../referee/ledger";
import { ledgerJsonOf } from "./ledgers";

export const wholeLedgerOf = (fightId: string): Ledger => new Ledger(ledgerJsonOf(fightId));
