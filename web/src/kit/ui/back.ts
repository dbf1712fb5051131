/** What an entry of the browser's history stands for: so many sheets over one visit to a screen. */
interface Mark {
  visit: number;
  sheets: number;
}

/** The open sheets, lowest first. */
let closers: (() => void)[] = [];
let here: Mark | null = history.state;
let address = location.href;

function write(how: "pushState" | "replaceState", mark: Mark | null) {
  try {
    history[how](mark, "", address);
    here = mark;
  } catch {
    // Safari refuses over 100 in 30 seconds. The next one catches up.
  }
}

/** Changes the address of the screen on show, and adds nothing to the history. */
export function replaceAddress(link: string) {
  address = link;
  write("replaceState", here);
}

/**
 * Makes Back call `close`, until the returned function is called. A sheet that closes in another way leaves
 * its entry for the next one, since taking it out would race with any link that was followed.
 */
export function closeOnBack(close: () => void) {
  closers.push(close);
  address = location.href;
  if (!here) write("replaceState", { visit: Date.now(), sheets: 0 });
  if (here && here.sheets < closers.length) write("pushState", { ...here, sheets: closers.length });
  return () => {
    closers = closers.filter((each) => each !== close);
  };
}

addEventListener("popstate", () => {
  const from = here;
  here = history.state;
  if (!from || from.visit !== here?.visit || here.sheets >= from.sheets) {
    address = location.href;
    return;
  }
  // The screen may have changed its address since this entry was made.
  write("replaceState", here);
  const closing = closers.slice(here.sheets).reverse();
  for (const close of closing) close();
  if (closing.length === 0) history.back();
});
