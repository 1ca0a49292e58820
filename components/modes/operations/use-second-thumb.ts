import { type DOMAttributes, useRef } from "react";

/**
 * A browser makes no click of a tap while another finger is down, and here one is usually steering. These handlers
 * make that click for every button inside their element.
 */
export function useSecondThumb(): Pick<DOMAttributes<HTMLElement>, "onTouchStart" | "onTouchEnd"> {
  const isCrowded = useRef(false);
  return {
    onTouchStart({ touches }): void {
      isCrowded.current = touches.length > 1;
    },
    onTouchEnd(event): void {
      if (!isCrowded.current || event.defaultPrevented || !(event.target instanceof Element)) return;
      const button = event.target.closest("button");
      const liftedFrom = Array.from(event.changedTouches, ({ clientX, clientY }) =>
        document.elementFromPoint(clientX, clientY),
      );
      if (!button || !liftedFrom.some((element) => button.contains(element))) return;
      event.preventDefault();
      button.click();
    },
  };
}
