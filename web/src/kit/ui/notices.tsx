import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Spinner } from "./Status";
import "./notices.css";

const TOAST_MS = 4500;
const SPOKEN_KEPT = 5;
/** A screen reader ignores what a live region holds when it appears, so a new one waits this long. */
const SETTLING_MS = 100;

interface Notice {
  id: number;
  text: string;
  detail?: string;
}

let lastId = 0;
let lastHeard = 0;
let toastTimer: number | undefined;
const shown = signal<Notice | null>(null);
const waitingFor = signal<Notice | null>(null);
const spoken = signal<Notice[]>([]);

/** Shows a short message over everything, and speaks it. It never takes a tap. */
export function toast(text: string, detail?: string) {
  shown.value = { id: ++lastId, text, detail };
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => {
    shown.value = null;
  }, TOAST_MS);
}

/** Shows a toast with a spinner, until the returned function is called. */
export function showWait(text: string, detail: string): () => void {
  waitingFor.value = { id: ++lastId, text, detail };
  return () => {
    waitingFor.value = null;
  };
}

/** Says something to a screen reader, after whatever it is saying now. */
export function announce(text: string) {
  spoken.value = [...spoken.peek(), { id: ++lastId, text }].slice(-SPOKEN_KEPT);
}

/** Takes back all that was said, before somebody else looks. */
export function clearAnnouncements() {
  spoken.value = [];
}

/** The open sheets, lowest first. A modal dialog covers and silences all that is outside it. */
export const layers = signal<string[]>([]);

/** Says only what no earlier region has said, so that opening or closing a sheet repeats nothing. */
function LiveRegion() {
  const [since, setSince] = useState(Number.POSITIVE_INFINITY);
  useEffect(() => {
    const timer = setTimeout(() => setSince(lastHeard), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const lines = spoken.value.filter(({ id }) => id > since);
  lastHeard = lines[lines.length - 1]?.id ?? lastHeard;
  return (
    <div class="visually-hidden live-region" role="log" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** The toast and the live region. The page has one and so has each sheet; only the top one shows. */
export function Notices({ layer }: { layer?: string }) {
  if (layers.value[layers.value.length - 1] !== layer) return null;
  const message = shown.value;
  const wait = waitingFor.value;
  return (
    <>
      <div class="toasts" role="alert">
        {wait && (
          <p class="toast toast-wait">
            <Spinner />
            <span>
              {wait.text}
              <small>{wait.detail}</small>
            </span>
          </p>
        )}
        {message && (
          <p class="toast" key={message.id}>
            {message.text}
            {message.detail && <small lang="en">{message.detail}</small>}
          </p>
        )}
      </div>
      <LiveRegion />
    </>
  );
}
