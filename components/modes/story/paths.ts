import type { SceneName } from "@/lib/i18n/story/scene.ts";

export function chapterPath(chapterId: string): string {
  return `/story?chapter=${chapterId}`;
}

export function scenePath(chapterId: string, scene: SceneName): string {
  return `${chapterPath(chapterId)}&scene=${scene}`;
}

/** `fight` counts from 0, and the address from 1. */
export function fightPath(chapterId: string, fight: number): string {
  return `${chapterPath(chapterId)}&fight=${fight + 1}`;
}
