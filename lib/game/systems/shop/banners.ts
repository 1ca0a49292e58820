import type { Config } from "../../kernel/definition.ts";
import type { Banner } from "./config.ts";

export function isRunning(banner: Banner, now: number): boolean {
  return banner.startsAt <= now && (banner.endsAt === null || now < banner.endsAt);
}

export function runningBanners(config: Config, now: number): Banner[] {
  const onSale = ({ packId }: Banner): boolean => config.packs.some(({ id, retired }) => id === packId && !retired);
  return config.features.pickUps ? config.banners.filter((banner) => isRunning(banner, now) && onSale(banner)) : [];
}

export function runningBanner(config: Config, packId: string, now: number): Banner | undefined {
  return runningBanners(config, now).find((banner) => banner.packId === packId);
}
