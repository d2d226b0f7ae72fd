// A small window about one document, which keeps up with it as a sheet would.
import { SenretsuWindow } from "../shared/window";

type Subject = Actor.Implementation | Combat.Implementation;

/** Core redraws each application in a document's `apps` after an update, and closes it when the document is deleted. */
export abstract class DocumentWindow<D extends Subject> extends SenretsuWindow {
  readonly subject: D;

  constructor(subject: D, id: string, title: string) {
    super({ id, window: { title } });
    this.subject = subject;
  }

  protected override async _onFirstRender(...args: Parameters<SenretsuWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.subject.apps[this.id] = this;
  }

  protected override _onClose(...args: Parameters<SenretsuWindow["_onClose"]>): void {
    super._onClose(...args);
    // eslint-disable-next-line @typescript-eslint/no-dynamic-delete -- core keeps `apps` as a plain object
    delete this.subject.apps[this.id];
  }
}
