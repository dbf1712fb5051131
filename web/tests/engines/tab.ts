/** What the tests need of a browser that Playwright cannot drive. */
export interface Tab {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page, and waits for its promise. */
  run<Argument, Result>(work: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>>;
  /** A real click, at a point of the viewport. */
  click(x: number, y: number): Promise<void>;
  /** Picks a file in the page's one file input. */
  pick(path: string): Promise<void>;
  /** A PNG, if the browser gives one in time. */
  screenshot(): Promise<Uint8Array | undefined>;
  close(): Promise<void>;
}

export const PHONE = { width: 390, height: 844 };
