import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers.tsx";
import "./globals.css";

export const metadata: Metadata = {
  title: "SNSHero Revolution",
  description: "A card game of 3x3 flip battles, with 110 heroes to collect and odds that you can check.",
  icons: { icon: "/icon.png", apple: "/icon.png" },
};

export const viewport: Viewport = { themeColor: "#fdfcfc", viewportFit: "cover" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
