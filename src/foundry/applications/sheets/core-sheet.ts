// What we use of core's document sheets. The types package overflows the type checker on any subclass of the real
// mixed class, so it is cast to this description here and nowhere else.
import type { RenderCause } from "../shared/redraws";

/** A document that has one of our sheets. */
export type SheetDocument = Actor.Implementation | Item.Implementation;

/** What our templates read of the context that core prepares. */
export interface CoreContext {
  document: { img: string; uuid: string };
  /** The document as it is stored. */
  source: { name: string };
  editable: boolean;
}

export interface Tab {
  id: string;
  group: string;
  label: string;
  cssClass: string;
}

export interface RenderOptions extends RenderCause {
  parts: string[];
}

export declare class CoreSheet<D extends SheetDocument> {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  static TABS: object;
  readonly document: D;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly state: number;
  render(options?: object): Promise<this>;
  close(): Promise<this>;
  protected _canRender(options: RenderOptions): boolean | undefined;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _prepareTabs<Id extends string>(group: string): Record<Id, Tab>;
  protected _preRender(context: CoreContext, options: RenderOptions): Promise<void>;
  protected _renderHTML(context: CoreContext, options: RenderOptions): Promise<Record<string, HTMLElement>>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _onRender(context: CoreContext, options: RenderOptions): Promise<void>;
  protected _preClose(options: object): Promise<void>;
  protected _attachFrameListeners(): void;
  protected _onChangeForm(config: object, event: Event): void;
  /** Only an actor's sheet has it. */
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
  protected _onClickAction(event: PointerEvent, target: HTMLElement): void;
}

/** `HandlebarsApplicationMixin(ActorSheetV2)`, or the same of `ItemSheetV2`. */
export function withHandlebars<D extends SheetDocument>(core: unknown): typeof CoreSheet<D> {
  const mixin = foundry.applications.api.HandlebarsApplicationMixin as (base: unknown) => unknown;
  return mixin(core) as typeof CoreSheet<D>;
}
