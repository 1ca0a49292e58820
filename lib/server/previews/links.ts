// Which links have a preview in a chat, and what it says. This runs for each request of a page, without the database.
import type { PreviewScene } from "../../contract/previews.ts";
import { DAY_PARAMETER, readDay } from "../../contract/puzzle-link.ts";
import type { Localized } from "../../game/kernel/locale.ts";
import { isRefusal } from "../../game/kernel/refusal.ts";
import { HOUR_MS } from "../../game/kernel/time.ts";
import { PUZZLE_PARAMETER, PUZZLES_PAGE, readPuzzleCode } from "../../game/modes/puzzle/themed/code.ts";
import { themedDeal } from "../../game/modes/puzzle/themed/deal.ts";
import { challengeOpening, scoreLine } from "../../game/systems/challenge/challenge.ts";
import { CHALLENGE_PAGE, CHALLENGE_PARAMETER, readChallenge } from "../../game/systems/challenge/link.ts";
import { readCode, tidyCode } from "../../game/systems/review/link.ts";
import { challengeSharing } from "../../i18n/challenge/sharing.ts";
import { themedMessages } from "../../i18n/puzzle/themed.ts";
import { previewMessages as m } from "../../i18n/shell/previews.ts";

interface Words {
  title?: Localized;
  /** A score or a date, which follows the title. */
  detail?: string | undefined;
  description: Localized;
}

/** Nothing for a bad code. */
type Reading = (Words & { scene: PreviewScene }) | undefined;

interface CodedLink {
  page: string;
  parameter: string;
  read(code: string): Reading;
}

/** Links that hold their own position. The picture of one is at /preview/KEY/CODE.png. */
export const CODED_LINKS: Record<string, CodedLink> = {
  review: {
    page: "/review",
    parameter: "b",
    read(code): Reading {
      const battle = readCode(code);
      if (isRefusal(battle)) return undefined;
      const detail = scoreLine(battle.replay);
      const scene = { replay: battle.replay, caption: detail ?? "" };
      return { scene, title: m.review, detail, description: m.reviewAbout };
    },
  },
  challenge: {
    page: CHALLENGE_PAGE,
    parameter: CHALLENGE_PARAMETER,
    read(code): Reading {
      const challenge = readChallenge(code);
      if (isRefusal(challenge)) return undefined;
      const detail = scoreLine(challenge.replay);
      const scene = { replay: challengeOpening(challenge), caption: `${detail ?? ""}?` };
      return { scene, title: challengeSharing.title, detail, description: m.challengeAbout };
    },
  },
  themed: {
    page: PUZZLES_PAGE,
    parameter: PUZZLE_PARAMETER,
    read(code): Reading {
      const id = readPuzzleCode(code);
      if (!id) return undefined;
      const replay = themedDeal(id).setup;
      return { scene: { replay, caption: "?" }, title: themedMessages.shared, description: themedMessages.shareText };
    },
  },
};

export const GENERAL_PICTURE = "game.png";
export const TODAY = "today";

/** `picture` is under /preview. */
export type LinkPreview = Words & { picture: string };

function puzzlePreview(date: string, now: number): LinkPreview {
  const words = { title: m.puzzle, description: m.puzzleAbout };
  if (readDay(date) !== undefined) return { ...words, detail: date, picture: `puzzle/${date}.png` };
  // Only the config says when a day begins. The hour keeps a chat from showing yesterday's picture.
  return { ...words, picture: `puzzle/${TODAY}.png?hour=${Math.floor(now / HOUR_MS)}` };
}

/** Nothing for an address that is no link to share. */
export function previewOf({ pathname, searchParams }: URL, now: number): LinkPreview | undefined {
  if (pathname === "/puzzle") return puzzlePreview(searchParams.get(DAY_PARAMETER) ?? "", now);
  if (pathname === "/live" && searchParams.has("invitation"))
    return { title: m.invitation, description: m.invitationAbout, picture: GENERAL_PICTURE };
  for (const [kind, { page, parameter, read }] of Object.entries(CODED_LINKS)) {
    if (pathname !== page || !searchParams.has(parameter)) continue;
    const code = tidyCode(searchParams.get(parameter) ?? "");
    const words = read(code);
    return words ? { ...words, picture: `${kind}/${code}.png` } : { description: m.game, picture: GENERAL_PICTURE };
  }
}
