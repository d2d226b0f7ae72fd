// Knows whether a user is in the middle of typing into a sheet, and when they are done.
import { closest } from "../shared/dom";

const TEXT = "input[type=text]:is([data-field], [name=name], [data-item-name]), textarea[data-field]";

export type TextInput = HTMLInputElement | HTMLTextAreaElement;

/** `keepsSign`: the user left the start of the text as it was shown. */
type Save = (input: TextInput, keepsSign: boolean) => void;

function onText<Type extends keyof HTMLElementEventMap>(
  root: HTMLElement,
  type: Type,
  work: (input: TextInput, event: HTMLElementEventMap[Type]) => void,
): void {
  root.addEventListener(type, (event) => {
    const input = closest(event, TEXT);
    if (input) work(input as TextInput, event);
  });
}

/** As `keepView` does for a line of text: notes the caret of a text area, and gives a function that puts it back. */
export function keepCaret(root: HTMLElement): () => void {
  const focused = (): HTMLTextAreaElement | null => root.querySelector("textarea[data-field]:focus");
  const { selectionStart = 0, selectionEnd = 0 } = focused() ?? {};
  return () => focused()?.setSelectionRange(selectionStart, selectionEnd);
}

/**
 * Follows the text that a user types into a sheet, and hands it over once: on Enter, on leaving the input, or when
 * told to. The browser's `change` will not do, since it is silent when `-3` is typed over a shown −3.
 */
export class Typing {
  private input: TextInput | null = null;
  private readonly handedOver = new WeakSet<HTMLElement>();
  private readonly begunAnew = new WeakSet<HTMLElement>();

  constructor(private readonly save: Save) {}

  get isUnsaved(): boolean {
    return this.input?.isConnected ?? false;
  }

  follow(root: HTMLElement): void {
    onText(root, "beforeinput", (input) => {
      if (input.selectionStart === 0) this.begunAnew.add(input);
    });
    onText(root, "compositionstart", (input) => {
      this.input = input;
    });
    onText(root, "input", (input) => {
      this.input = input;
      this.handedOver.delete(input);
    });
    onText(root, "change", (input) => this.handOver(input));
    onText(root, "focusout", () => this.finish());
    onText(root, "keydown", (input, event) => {
      if (event.key !== "Enter" || input.matches("textarea")) return;
      event.preventDefault();
      this.finish();
    });
  }

  /** Whether an event is one of those that are dealt with here. */
  covers(event: Event): boolean {
    return closest(event, TEXT) !== null;
  }

  finish(): void {
    if (this.input) this.handOver(this.input);
  }

  private handOver(input: TextInput): void {
    this.input = null;
    if (this.handedOver.has(input)) return;
    this.handedOver.add(input);
    this.save(input, !this.begunAnew.has(input));
  }
}
