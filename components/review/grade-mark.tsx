import type { ReactNode } from "react";
import type { MoveGrade } from "@/lib/game/systems/review/judgement.ts";
import { classes } from "../ui/classes.ts";

/** The signs are those of chess, so a grade never rests on its colour. */
const LOOKS = {
  best: { sign: "!", fill: "bg-success-deep" },
  slip: { sign: "?", fill: "bg-warning-deep" },
  blunder: { sign: "??", fill: "bg-danger-deep" },
};

/** Goes beside the grade's name, which is what a screen reader gets. */
export function GradeMark({ grade, className }: { grade: MoveGrade; className?: string }): ReactNode {
  const { sign, fill } = LOOKS[grade];
  return (
    <span
      aria-hidden
      className={classes("inline-block w-[2em] shrink-0 rounded-sm text-center font-bold text-canvas", fill, className)}
    >
      {sign}
    </span>
  );
}
