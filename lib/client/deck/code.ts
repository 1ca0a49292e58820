// A deck as text to pass around, such as SNS-STANDARD-1-11-21-31-41-CDFG: its format, its cards and a checksum.
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Config } from "../../game/kernel/definition.ts";
import { hasDuplicates } from "../../game/kernel/lists.ts";
import { findCard } from "../../game/systems/cards/catalogue.ts";
import type { Format } from "../../game/systems/formats/config.ts";
import { CLASSIC_FORMAT } from "../../game/systems/formats/offer.ts";

/** No vowel, so that it spells nothing, and no letter that looks like a digit. */
const CHECK_LETTERS = "cdfghjkmnprtvwxy";
/** It looks ahead, so that words before a code that resemble its start cannot swallow it. */
const CODE = /(?=sns-([a-z0-9-]{1,32}?)((?:-\d{1,4}){5})-([a-z]{4}))/g;
const START_OF_CODE = /sns-[a-z0-9-]{1,32}-\d/;

export interface SharedDeck {
  format: Format;
  cardIds: number[];
}

export interface DeckCodeFault {
  fault: "noCode" | "incomplete" | "mistyped" | "unknownFormat" | "unknownCard" | "cardTwice";
  id?: string;
}

function checksumOf(formatId: string, cardIds: readonly number[]): string {
  const hash = sha256(utf8ToBytes([formatId.toLowerCase(), ...cardIds].join("-")));
  return Array.from(hash.subarray(0, 4), (byte) => CHECK_LETTERS[byte % CHECK_LETTERS.length]).join("");
}

export function deckCode(formatId: string, cardIds: readonly number[]): string {
  return ["sns", formatId, ...cardIds, checksumOf(formatId, cardIds)].join("-").toUpperCase();
}

/** Finds the first sound code in any text, whatever a keyboard or a chat did to its case, width, dashes and spaces. */
export function readDeckCode(config: Pick<Config, "cards" | "formats">, pasted: string): SharedDeck | DeckCodeFault {
  const text = pasted
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/[\p{Pd}−ー]|%2d/gu, "-");
  const found = [...text.matchAll(CODE)].map(([, formatId = "", cards = "", checksum]) => ({
    formatId,
    cardIds: cards.slice(1).split("-").map(Number),
    checksum,
  }));
  if (found.length === 0) return { fault: START_OF_CODE.test(text) ? "incomplete" : "noCode" };
  const sound = found.find(({ formatId, cardIds, checksum }) => checksum === checksumOf(formatId, cardIds));
  if (!sound) return { fault: "mistyped" };
  const { formatId, cardIds } = sound;
  const format = [CLASSIC_FORMAT, ...config.formats].find(({ id }) => id.toLowerCase() === formatId);
  if (!format) return { fault: "unknownFormat", id: formatId };
  const unknown = cardIds.find((cardId) => !findCard(config, cardId));
  if (unknown !== undefined) return { fault: "unknownCard", id: String(unknown) };
  return hasDuplicates(cardIds) ? { fault: "cardTwice" } : { format, cardIds };
}
