import { type ReactNode, useEffect, useRef } from "react";
import { useLazy } from "../shell/use-lazy.ts";
import { classes } from "./classes.ts";

/** It keeps its room while the library that draws it is on its way. */
export function QrCode({ text, label, className }: { text: string; label: string; className?: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const library = useLazy(true, () => import("qrcode"));
  useEffect(() => {
    void library?.toCanvas(canvas.current, text, { scale: 8 });
  }, [library, text]);
  return (
    <span className={classes("block aspect-square border", className)}>
      <canvas ref={canvas} role="img" aria-label={label} className="size-full!" />
    </span>
  );
}
