"use client";

import { useRouter } from "next/navigation";
import type { ComponentProps, MouseEvent, ReactNode } from "react";

export type LinkProps = Omit<ComponentProps<"a">, "ref"> & { href: string };

/** A new tab, a new window and a download are the browser's business. */
function opensHere(event: MouseEvent<HTMLAnchorElement>): boolean {
  const { target, origin } = event.currentTarget;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  return !modified && !target && !event.currentTarget.hasAttribute("download") && origin === location.origin;
}

/**
 * Fetches its page once a pointer is on it. `next/link` would fetch every link in view, and so the whole game with the
 * lobby, and with that turned off it is 3 kB of the lobby's budget for a click handler.
 */
export function Link({ onClick, ...props }: LinkProps): ReactNode {
  const router = useRouter();

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (event.defaultPrevented || !opensHere(event)) return;
    event.preventDefault();
    router.push(props.href);
  }

  return <a onPointerEnter={() => router.prefetch(props.href)} {...props} href={props.href} onClick={follow} />;
}
