import { isVisible } from "../../kernel/visible.ts";

/** A stored nickname may have nothing to see, and is then shown as if none were chosen. */
export function shownName(nickname: string | null | undefined): string | undefined {
  return nickname && isVisible(nickname) ? nickname : undefined;
}
