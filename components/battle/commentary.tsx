import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { lessonMessages } from "@/lib/i18n/battle/explanations.ts";
import { tutorialMessages } from "@/lib/i18n/battle/tutorial.ts";
import { cardName, describeAbility } from "../cards/describe.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import type { Holders, Inspected } from "./changes.ts";
import { explainCard } from "./explain-card.ts";
import { explainMove } from "./explain-flip.ts";
import type { Tip } from "./first-tips.ts";
import type { Frame } from "./frames.ts";
import type { Teaching } from "./lessons.ts";

interface CommentaryProps {
  config: Config;
  frame: Frame;
  /** What to do next. */
  prompt: Localized;
  inspected: Inspected | undefined;
  holders?: Holders;
  /** Takes the place of the second line. */
  tip: Tip | undefined;
  /** A rule that is new to the player. It waits for a tip, and for a card that was asked about. */
  lesson?: Teaching | undefined;
  /** Given while the first battle's tips are on. */
  onSkipTips: (() => void) | undefined;
}

export function Commentary({
  config,
  frame,
  prompt,
  inspected,
  holders,
  tip,
  lesson,
  onSkipTips,
}: CommentaryProps): ReactNode {
  const t = useTranslate();
  const teaches = lesson && !tip && !inspected;
  const action = teaches
    ? { label: lessonMessages.gotIt, act: lesson.dismiss }
    : onSkipTips && { label: tutorialMessages.skip, act: onSkipTips };

  function lines(): [string, ReactNode] {
    if (tip) return [t(tip.heading ?? prompt), t(tip.message, tip.params)];
    if (inspected) {
      const { title, details, isPlain } = explainCard(config, frame, inspected, t, holders);
      // A card with much to tell takes the prompt's line too, so that the board need not shrink.
      return isPlain ? [t(prompt), `${title} · ${details}`] : [title, details];
    }
    const flips = explainMove(config, frame, t);
    if (teaches)
      return [
        flips || t(prompt),
        <span key={lesson.id} data-testid="lesson">
          <b className="text-warning-deep">{lesson.name}:</b> {lesson.line}
        </span>,
      ];
    const landed = frame.last && frame.board[frame.last.cell];
    const ability = landed?.ability && `${cardName(config, landed.cardId, t)} · ${describeAbility(landed.ability, t)}`;
    return [t(prompt), flips || ability];
  }

  const [heading, remark] = lines();
  return (
    <div
      className={classes(
        "mx-auto flex min-h-16 w-full max-w-3xl shrink-0 items-center gap-1 text-xs leading-tight lg:text-sm",
        onSkipTips || lesson
          ? "border-l-4 border-warning bg-warning/10 pr-1 pl-1.5 lg:px-3"
          : "text-center short:min-h-12",
      )}
    >
      <div role="status" className="min-w-0 flex-1">
        <p className="font-bold">{heading}</p>
        <p className="text-body">{remark}</p>
      </div>
      {action && (
        <Button onClick={action.act} className="w-13 shrink-0 px-0.5! text-xs! lg:w-24">
          {t(action.label)}
        </Button>
      )}
    </div>
  );
}
