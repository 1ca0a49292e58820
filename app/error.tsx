"use client";

export { CrashScreen as default } from "@/components/frame/fault-screens.tsx";
