import { readFile } from "node:fs/promises";
import QuickLRU from "quick-lru";
import type { ConfigVersion } from "../../contract/config.ts";
import type { PreviewArt, PreviewScene } from "../../contract/previews.ts";
import { readDay } from "../../contract/puzzle-link.ts";
import { DAY_MS, SECOND_MS } from "../../game/kernel/time.ts";
import { findCard } from "../../game/systems/cards/catalogue.ts";
import { dayOf, msUntilNextDay } from "../../game/systems/wallet/daily.ts";
import { asRequest } from "../db/allowance.ts";
import { asCaller, type InTransaction } from "../db/transaction.ts";
import { ADDRESS_RATES, AddressLimiter, senderOf } from "../http/address-limiter.ts";
import { readPicture } from "../liveops/pictures.ts";
import { releasedVersion } from "../liveops/versions.ts";
import { log } from "../log.ts";
import { createPacer } from "../pacer.ts";
import type { Services } from "../services.ts";
import { CODED_LINKS, GENERAL_PICTURE, TODAY } from "./links.ts";
import { configAt, GENERAL_SCENE, puzzleScene } from "./scenes.ts";

/** At most twice this many stay in memory. */
const KEPT_PICTURES = 32;
/** A chat waits only a few seconds, so a longer line would serve nobody. */
export const MOST_WAITING_PICTURES = 12;
const BUSY_SECONDS = 5;
/** Staff may change a card's art, or release it. */
const LASTING_SECONDS = DAY_MS / SECOND_MS;
const PASSING_SECONDS = 300;

/** How the game looks, which the screens know. */
export interface PreviewPainter {
  /** Where under /public the art of a card without an uploaded picture is. */
  drawnArt(cardId: number): { url: string; cell: number; grid: number };
  svgOf(scene: PreviewScene, art: Map<number, PreviewArt>): string;
}

interface Subject {
  key: string;
  scene(): Promise<PreviewScene> | PreviewScene;
  maxAge: number;
}

const GENERAL: Subject = { key: GENERAL_PICTURE, scene: () => GENERAL_SCENE, maxAge: PASSING_SECONDS };

function dataAddress(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
}

/** sharp works outside the event loop, and is loaded only once a picture is asked for. */
async function rasterise(svg: string): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
}

function refusal(status: number, seconds?: number): Response {
  const headers = { "Cache-Control": "no-store", ...(seconds && { "Retry-After": String(seconds) }) };
  return new Response(null, { status, headers });
}

/** Answers /preview/NAME. A picture owes nothing to the request but that name. */
export function previewPictures(
  services: Pick<Services, "db" | "now" | "rateFactor">,
  painter: PreviewPainter,
): (name: string, headers: Headers) => Promise<Response> {
  const inTransaction: InTransaction = (work) => asRequest(() => asCaller(services.db, null, work));
  const limiter = new AddressLimiter(ADDRESS_RATES.drawnPreviews * services.rateFactor);
  const pictures = new QuickLRU<string, Promise<Buffer>>({ maxSize: KEPT_PICTURES });
  const paced = createPacer();
  let waiting = 0;

  /** A past day's puzzle is dealt in the format that the day ended with. A day that has not come has none. */
  function puzzleSubject(date: string, { config }: ConfigVersion, now: number): Subject | undefined {
    const today = dayOf({ config, now });
    const day = date === TODAY ? today : readDay(date);
    if (day === undefined || day > today) return undefined;
    if (day === today && !config.puzzle.open) return GENERAL;
    const dayEnd = now + msUntilNextDay({ config, now }) - (today - day) * DAY_MS - 1;
    return {
      key: `puzzle/${day}`,
      scene: async () => puzzleScene(day, await inTransaction((tx) => configAt(tx, Math.min(dayEnd, now)))),
      maxAge: day === today ? PASSING_SECONDS : LASTING_SECONDS,
    };
  }

  /** Anyone can write a link, so a card that is not released looks just like one that does not exist. */
  async function artOf(cardId: number, { config }: ConfigVersion, sheets: Map<string, string>): Promise<PreviewArt> {
    const card = findCard(config, cardId);
    const picture = card?.picture;
    const uploaded = picture && (await inTransaction((tx) => readPicture(tx, picture)));
    if (uploaded) return { png: dataAddress(uploaded), cell: 0, grid: 1 };
    const { url, cell, grid } = painter.drawnArt(card ? cardId : Number.POSITIVE_INFINITY);
    const png = sheets.get(url) ?? dataAddress(await readFile(`public${url}`));
    sheets.set(url, png);
    return { png, cell, grid };
  }

  async function draw(subject: Subject, version: ConfigVersion): Promise<Buffer> {
    const scene = await subject.scene();
    const art = new Map<number, PreviewArt>();
    const sheets = new Map<string, string>();
    for (const card of scene.replay.hands.flat())
      if (card) art.set(card.cardId, await artOf(card.cardId, version, sheets));
    return rasterise(painter.svgOf(scene, art));
  }

  async function answer(name: string, headers: Headers): Promise<Response> {
    const [, kind = "", code = ""] = /^(\w+)\/([\w-]+)\.png$/.exec(name) ?? [];
    const linked = Object.hasOwn(CODED_LINKS, kind) ? CODED_LINKS[kind]?.read(code) : undefined;
    if (!linked && kind !== "puzzle" && name !== GENERAL_PICTURE) return refusal(404);
    const now = services.now();
    const version = await inTransaction((tx) => releasedVersion(tx, now));
    const own = linked && { key: name, scene: () => linked.scene, maxAge: LASTING_SECONDS };
    const subject = kind === "puzzle" ? puzzleSubject(code, version, now) : (own ?? GENERAL);
    if (!subject) return refusal(404);

    const key = [subject.key, version.version, version.config.cards.length].join();
    let picture = pictures.get(key);
    if (!picture) {
      const seconds = limiter.secondsToWait(senderOf(headers), now);
      if (seconds !== undefined) return refusal(429, seconds);
      if (waiting >= MOST_WAITING_PICTURES) return refusal(503, BUSY_SECONDS);
      waiting++;
      picture = paced(() => draw(subject, version)).finally(() => waiting--);
      pictures.set(key, picture);
      picture.catch(() => pictures.delete(key));
    }
    return new Response(new Uint8Array(await picture), {
      headers: { "Content-Type": "image/png", "Cache-Control": `public, max-age=${subject.maxAge}` },
    });
  }

  return (name, headers) =>
    answer(name, headers).catch((error) => {
      log.error("A link's picture could not be drawn", { error });
      return refusal(503, BUSY_SECONDS);
    });
}
