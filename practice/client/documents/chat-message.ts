import { type Data } from "../../shared/objects";
import { enrichHTML } from "../apps/text-editor";
import { canvas } from "../canvas/canvas";
import type { Token } from "../canvas/token";
import { CONFIG } from "../core/config";
import { cleanHTML, h, parseHTML } from "../core/dom";
import { violation } from "../core/guard";
import { Hooks } from "../core/hooks";
import { t } from "../core/i18n";
import { generation, session } from "../core/session";
import { MODE_SETTING, settings } from "../core/settings";
import { ArrayField, NumberField, SchemaField, StringField } from "../data/fields";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import { Document } from "./document";
import { actors, currentUser, scenes, users } from "./registry";
import type { TokenDocument } from "./token";
import { common, flag, ForeignDocumentField, id, integer, optionalText, type Schema, texts, typed } from "./schema";
import type { User } from "./simple";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

class RollField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  override _validateType(value: string): void {
    if (!(JSON.parse(value) as Data).evaluated)
      throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }
}

/** Stands in for the server's sanitising. */
class ContentField extends StringField {
  override _cleanType(value: string): string {
    return value.includes("<") ? cleanHTML(value) : value;
  }
}

export const messageModes = (): Record<string, { label: string }> =>
  generation === 13 ? CONFIG.Dice.rollModes : CONFIG.ChatMessage.modes;

export function applyVisibility(data: Data, given?: unknown): Data {
  const mode = String(given === undefined || given === "roll" ? settings.get("core", MODE_SETTING) : given);
  if (!Object.hasOwn(messageModes(), mode)) violation(`"${mode}" is not a ${MODE_SETTING} of Foundry ${generation}`);
  const kind = mode.replace(/roll$/, "");
  if (kind === "public" || kind === "ic") data.whisper = [];
  else if (kind === "self") data.whisper = [session.userId];
  else if (!(data.whisper as unknown[] | undefined)?.length)
    data.whisper = users.filter(({ isGM }) => isGM).map((user) => user.id);
  data.blind = kind === "blind";
  return data;
}

export function modeOption(options: Data): unknown {
  const other = generation === 13 ? "messageMode" : "rollMode";
  if (options[other] !== undefined) violation(`the option ${other} is not Foundry ${generation}'s`);
  return options[MODE_SETTING];
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare sound: string | null;
  declare timestamp: number;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ChatMessage"),
      style: integer(),
      author: new ForeignDocumentField("User", { initial: session.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      flavor: new ContentField({ required: true }),
      content: new ContentField({ required: true }),
      speaker: new SchemaField({ scene: id(), token: id(), actor: id(), alias: new StringField() }),
      whisper: texts(),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
      emote: flag(),
    };
  }
  static applyRollMode(data: Data, mode: string): Data {
    return applyVisibility(data, mode);
  }
  static applyMode(data: Data, mode?: string): Data {
    return applyVisibility(data, mode);
  }
  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm") return users.filter(({ isGM }) => isGM);
    if (wanted === "players") return users.players;
    return users.filter((user) => [user.name, user.character?.name].some((each) => each?.toLowerCase() === wanted));
  }
  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor | null; token?: Token | TokenDocument | null; alias?: string } = {}): Speaker {
    const given = token instanceof Document ? token : token?.document;
    const placed = given ?? (actor ? actor.token : canvas.tokens.controlled[0]?.document);
    const speaking = placed?.actor ?? actor ?? currentUser().character;
    return {
      scene: placed?.parent?.id ?? scenes.viewed?.id ?? null,
      token: placed?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? placed?.name ?? speaking?.name ?? currentUser().name,
    };
  }
  static getSpeakerActor(speaker: Speaker): Actor | null {
    return (
      scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "")?.actor ?? actors.get(speaker.actor ?? "") ?? null
    );
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }
  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  override getUserLevel(user = currentUser()): number {
    return user.id === this._source.author ? 3 : 0;
  }
  /** A whisper with rolls shows to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }
  get isContentVisible(): boolean {
    return (
      this.visible && (!this.whisper.length || this.whisper.includes(session.userId) || (this.isAuthor && !this.blind))
    );
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeOption(options);
    if (mode) this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    return undefined;
  }

  async renderHTML({ canDelete = currentUser().isGM || this.isAuthor } = {}): Promise<HTMLElement> {
    const system: unknown = Reflect.get(this, "system");
    if (typeof (system as Data).renderHTML === "function")
      violation("core hands the whole message to a data model's renderHTML, which is not implemented");
    const isPrivate = !this.isContentVisible;
    const drawsRolls = this.isRoll && (isPrivate || !this.content.includes("<"));
    const content = drawsRolls
      ? (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("")
      : isPrivate
        ? ""
        : await enrichHTML(this.content);
    const recipients = this.whisper.map((userId) => users.get(userId)?.name).join(", ");
    const html = h(
      "li",
      {
        class: `chat-message message flexcol${recipients ? " whisper" : ""}${this.blind ? " blind" : ""}`,
        "data-message-id": this.id,
      },
      h(
        "header",
        { class: "message-header flexrow" },
        h("h4", { class: "message-sender" }, isPrivate ? this.author?.name : this.alias),
        h(
          "span",
          { class: "message-metadata" },
          h(
            "time",
            { class: "message-timestamp" },
            new Date(this.timestamp).toLocaleTimeString(session.lang, { timeStyle: "short" }),
          ),
          canDelete &&
            h(
              "button",
              { type: "button", class: "message-delete", "data-action": "deleteMessage", "aria-label": t("delete") },
              "×",
            ),
        ),
        recipients && !isPrivate && h("span", { class: "whisper-to" }, `→ ${recipients}`),
        (isPrivate || this.flavor) &&
          h("span", { class: "flavor-text" }, isPrivate ? t("privateRoll") : parseHTML(this.flavor)),
      ),
      h("div", { class: "message-content" }, parseHTML(content)),
    );
    Hooks.callAll("renderChatMessageHTML", this, html, {
      message: this.toObject(),
      user: currentUser(),
      author: this.author,
      alias: this.alias,
      canDelete,
    });
    return html;
  }

  export(): string {
    const lines = [
      parseHTML(this.flavor).textContent,
      parseHTML(this.content).textContent,
      ...this.rolls.map((roll) => `${roll.formula} = ${roll.result} = ${roll.total}`),
    ];
    return [`[${new Date(this.timestamp).toLocaleString(session.lang)}] ${this.alias}`, ...lines.filter(Boolean)].join(
      "\n",
    );
  }
}
