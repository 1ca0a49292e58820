import type { ComponentProps, ReactNode } from "react";
import { useLayout } from "@/lib/client/keyboard/keyboard.ts";
import { keyName } from "@/lib/client/keyboard/layout.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import { classes } from "../../ui/classes.ts";
import { PlayBoard } from "../../ui/play-layout.tsx";

/** Acts as the finger lands, not as it lifts. It makes no click of its own, so play a cue. */
export function PressButton({
  onPress,
  className,
  ...props
}: ComponentProps<"button"> & { onPress(): void }): ReactNode {
  return (
    <button
      type="button"
      data-own-sound
      className={classes("touch-none select-none", className)}
      onPointerDown={(event) => event.button === 0 && onPress()}
      // Were it to take the focus, Space and Enter would press it and no longer reach the game.
      onMouseDown={(event) => event.preventDefault()}
      // A click with no pointer behind it comes from a keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && onPress()}
      onContextMenu={(event) => event.preventDefault()}
      {...props}
    />
  );
}

const KEYS = { 3: "QWEASDZXC", 4: "1234QWERASDFZXCV" };

interface PadProps {
  label: string;
  columns: 3 | 4;
  cells: { label: string; face: ReactNode }[];
  onPress(cell: number): void;
}

/** A square grid of buttons, each with the key that lies in the same place under the left hand. */
export function DirectionPad({ label, columns, cells, onPress }: PadProps): ReactNode {
  const layout = useLayout();
  const keyed = cells.map((cell, index) => {
    const onQwerty = KEYS[columns].charAt(index);
    const code = `${/\d/.test(onQwerty) ? "Digit" : "Key"}${onQwerty}`;
    return { ...cell, code, key: keyName(layout, code), press: () => onPress(index) };
  });
  useKeys(Object.fromEntries(keyed.map(({ code, press }) => [code, press])));
  return (
    <PlayBoard>
      <fieldset
        aria-label={label}
        className={classes(
          "grid aspect-square min-w-0 content-start gap-1.5",
          columns === 3 ? "grid-cols-3" : "grid-cols-4",
        )}
      >
        {keyed.map(({ code, key, label, face, press }) => (
          <PressButton
            key={code}
            aria-label={label}
            aria-keyshortcuts={key}
            onPress={press}
            className="relative aspect-square border bg-soft active:bg-card"
          >
            {face}
            <kbd className="absolute bottom-0.5 left-0.5 bg-canvas px-1 text-xs text-mute pointer-coarse:hidden">
              {key}
            </kbd>
          </PressButton>
        ))}
      </fieldset>
    </PlayBoard>
  );
}
