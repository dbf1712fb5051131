import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../transport/transport";

/** Something that loads: its value or its error once there is one, and a way to try again. */
export interface Load<T> {
  value?: T;
  error?: unknown;
  retry(): void;
}

/** Runs `load` once. A component that may come to need something else is given a `key`. */
export function useLoad<T>(load: () => Promise<T>): Load<T> {
  const [state, setState] = useState<Omit<Load<T>, "retry">>({});
  const start = () => {
    load().then(
      (value) => setState({ value }),
      (error) => setState({ error }),
    );
  };
  useEffect(start, []);
  const retry = () => {
    // A browser remembers that a script failed to load, until the page is loaded again.
    if (!(state.error instanceof Refusal)) return location.reload();
    setState({});
    start();
  };
  return { ...state, retry };
}
