import type { Telegram } from "@twa-dev/types";

declare global {
  interface Window {
    Telegram?: Telegram;
    trustedTypes?: { createPolicy(name: string, rules: Record<string, (input: string) => string | null>): unknown };
  }
}
