/** The date, for screens that have to follow it. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { today } from "../engine/environment.ts";
import { language } from "../engine/i18n.ts";

/** A timer set for midnight would be late after the device has slept, so this one keeps looking. */
const DATE_CHECK_MS = 1000;

export function useDate(): string {
  const date = useSignal(today());
  useLayoutEffect(() => {
    const look = () => {
      date.value = today();
    };
    const timer = setInterval(look, DATE_CHECK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return date.value;
}

/** Our English puts the day first. */
export const dayName = (date: string, month: "long" | "short" = "long") =>
  new Date(`${date}T12:00`).toLocaleDateString(language === "en" ? "en-GB" : language, {
    day: "numeric",
    month,
  });
