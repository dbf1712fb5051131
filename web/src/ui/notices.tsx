import { signal } from "@preact/signals";
import { Spinner } from "./Status";
import "./notices.css";

const TOAST_MS = 4500;
const SPOKEN_KEPT = 5;

interface Notice {
  id: number;
  text: string;
  detail?: string;
}

let lastId = 0;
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
export function hush() {
  spoken.value = [];
}

/** The open sheets, lowest first. A modal dialog covers and silences all that is outside it. */
export const layers = signal<string[]>([]);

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
      <div class="visually-hidden live-region" role="log" aria-live="polite">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
