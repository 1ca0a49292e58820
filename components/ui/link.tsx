"use client";

import NextLink from "next/link";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";

export type LinkProps = Omit<ComponentProps<"a">, "ref"> & { href: string };

/** Fetches its page once a pointer is on it. Fetching every link in view would download the whole game with the lobby. */
export function Link(props: LinkProps): ReactNode {
  const router = useRouter();
  return <NextLink prefetch={false} onPointerEnter={() => router.prefetch(props.href)} {...props} />;
}
