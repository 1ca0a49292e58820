import type { Config } from "../config.ts";
import type { Banner } from "./config.ts";

export function isRunning(banner: Banner, now: number): boolean {
  return banner.startsAt <= now && (banner.endsAt === null || now < banner.endsAt);
}

export function runningBanner(config: Config, packId: string, now: number): Banner | undefined {
  return config.banners.find((banner) => banner.packId === packId && isRunning(banner, now));
}
