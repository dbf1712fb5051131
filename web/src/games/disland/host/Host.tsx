import { useEffect, useState } from "preact/hooks";
import { draft } from "../../../kit/device/drafts";
import { isString } from "../../../kit/device/storage";
import { readingTime } from "../../../kit/talk/pacing";
import { announce } from "../../../kit/ui/notices";
import { Words } from "../table/Words";
import { hostTitle, type Remark, remarkWords } from "./remarks";
import "./host.css";

/** The host is at most this many remarks behind the game. */
const MOST_WAITING = 2;

/** The hash of the last deal that this tab was welcomed to. */
const welcomed = draft("disland.welcomed", isString);

interface HostLineProps {
  remark: Remark;
  names: string[];
  /** Whether each name comes with its face. */
  faces?: boolean;
}

/** One of the host's lines, after a top hat. */
export function HostLine({ remark, names, faces }: HostLineProps) {
  const say = (called: string[]) => remarkWords(remark, called);
  return (
    <span class="di-host">
      <svg viewBox="0 0 24 24" role="img" aria-label={hostTitle()}>
        <path d="M6 3.5q6-2 12 0L17 13H7zM7 14.5h10V17q3 0 5.5-1.5Q22 21 12 21T1.5 15.5Q4 17 7 17z" />
      </svg>
      <span class="talk-words">{faces ? <Words names={names} say={say} /> : say(names)}</span>
    </span>
  );
}

export interface HostProps {
  remarks: Remark[];
  names: string[];
  hash: string;
  /** Whether no card has been shown yet. */
  beginning: boolean;
  replaying?: boolean;
}

/** What the host is saying: each new remark, for long enough to read. Key its component by the deal's hash. */
export function useRemark({ remarks, names, hash, beginning, replaying }: HostProps) {
  const [done, setDone] = useState(beginning && (replaying || welcomed.peek() !== hash) ? 0 : remarks.length);
  // A replay may have gone back.
  if (done > remarks.length) setDone(remarks.length);
  const at = Math.max(done, remarks.length - (replaying && !beginning ? 1 : MOST_WAITING));
  const remark = remarks[at];
  const words = remark && remarkWords(remark, names);
  useEffect(() => {
    if (!words) return;
    if (!replaying) {
      welcomed.value = hash;
      announce(`${hostTitle()}: ${words}`);
    }
    const timer = setTimeout(() => setDone(at + 1), readingTime(words));
    return () => clearTimeout(timer);
  }, [at, Boolean(words)]);
  return { remark, at };
}

/** Says each new remark in the top bar, where it hides nothing of the game. Give it the deal's hash as its key. */
export function Host(props: HostProps) {
  const { remark, at } = useRemark(props);
  if (!remark) return null;
  return (
    <p key={at} class="di-aside" aria-hidden="true" data-keep-clear>
      <HostLine remark={remark} names={props.names} />
    </p>
  );
}
