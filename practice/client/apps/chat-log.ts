import type { Data } from "../../shared/objects";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { playSound } from "../core/sounds";
import { Semaphore } from "../core/utils";
import type { ChatMessage } from "../documents/chat-message";
import { worldOf } from "../documents/registry";
import { processMessage } from "./chat-commands";
import { placeChatInput } from "./chat-input";
import { dismissAllFloats, dismissFloats, notifyOf, redrawFloats } from "./chat-notifications";
import { isTabInView } from "./sidebar";
import { PlainSidebarTab } from "./sidebar-tab";

const BATCH_SIZE = 100;
const BOTTOM_SLACK_PX = 8;

const isListed = (message: ChatMessage): boolean => message.visible && worldOf("ChatMessage").has(message.id);

export class ChatLog extends PlainSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      deleteMessage: (event: Event) =>
        worldOf("ChatMessage")
          .get(closest(event, "[data-message-id]")?.dataset.messageId ?? "")
          ?.delete(),
    },
  };
  readonly #log = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroll = h("div", { class: "chat-scroll", tabindex: 0, scroll: () => this.#noteScroll() }, this.#log);
  readonly #form = h("div", { class: "chat-form" });
  /** Cards are drawn one at a time, so they land in order. */
  readonly #drawing = new Semaphore(1);
  #isAtBottom = true;

  override async _renderHTML(): Promise<Node[]> {
    return [this.#scroll, this.#form];
  }
  /** Rendering again leaves the log and the input as they are. */
  override _replaceHTML(result: Node[], content: HTMLElement): void {
    if (!content.contains(this.#scroll)) super._replaceHTML(result, content);
  }
  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    if (!this.isPopout) this.#listen();
    this.#log.replaceChildren();
    this.#followView();
    const backlog = worldOf("ChatMessage").contents.slice(-BATCH_SIZE) as ChatMessage[];
    await Promise.all(backlog.map((message) => this.#enqueue(() => this.#draw(message))));
    this.scrollBottom();
  }
  override _onClose(options: Data): void {
    super._onClose(options);
    placeChatInput();
  }

  /** As of the last scroll, and not of the last change to a card. */
  get isAtBottom(): boolean {
    return this.#isAtBottom;
  }
  scrollBottom({ popout = false } = {}): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
    this.#isAtBottom = true;
    if (popout) this.popout?.scrollBottom();
  }

  processMessage(...sent: Parameters<typeof processMessage>): Promise<unknown> {
    return processMessage(...sent);
  }

  /** Only a message said to be new floats. The sound plays wherever the log is. */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (message.sound) playSound(message.sound);
    void this.#enqueue(async () => (isListed(message) ? notifyOf(message, newMessage) : undefined));
  }

  /** The log stays where it is, however much the card grows, and nobody is notified unless the caller asks. */
  async updateMessage(message: ChatMessage, { notify = false } = {}): Promise<void> {
    await Promise.all(this.#logs.map((log) => log.#enqueue(() => log.#draw(message))));
    await this.#enqueue(async () => (isListed(message) ? redrawFloats(message) : dismissFloats(message.id)));
    if (notify) this.notify(message);
  }

  get #logs(): ChatLog[] {
    return this.popout && this.popout.state > 0 ? [this, this.popout] : [this];
  }

  #listen(): void {
    Hooks.on("createChatMessage", (message, options) => this.#post(message as ChatMessage, options as Data));
    for (const hook of ["updateChatMessage", "deleteChatMessage"])
      Hooks.on(hook, (message) => this.updateMessage(message as ChatMessage));
    for (const hook of ["changeSidebarTab", "collapseSidebar"]) Hooks.on(hook, () => this.#followView());
  }

  #post(message: ChatMessage, { notify = true }: Data): void {
    for (const log of this.#logs) {
      void log.#enqueue(async () => {
        await log.#draw(message);
        if (log.isAtBottom || message.isAuthor) log.scrollBottom();
      });
    }
    if (notify && message.visible) this.notify(message, { newMessage: true });
  }

  #followView(): void {
    placeChatInput();
    if (!isTabInView("chat")) return;
    dismissAllFloats();
    if (this.#isAtBottom) this.scrollBottom();
  }

  #noteScroll(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    // Hiding the tab resets its scroll position, which is not the user's doing.
    if (clientHeight > 0) this.#isAtBottom = scrollHeight - scrollTop - clientHeight < BOTTOM_SLACK_PX;
  }

  async #draw(message: ChatMessage): Promise<void> {
    const card = isListed(message) ? await message.renderHTML() : null;
    const old = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!card) old?.remove();
    else if (old) old.replaceWith(card);
    else this.#log.append(card);
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    return this.#drawing.add(work).catch((error: unknown) => console.error(error));
  }
}
