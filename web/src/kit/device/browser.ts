const agent = navigator.userAgent;

export const inWeChat = /MicroMessenger/i.test(agent);

/** Whether the page is inside a chat or social app, whose browser saves no files. */
export const inApp =
  inWeChat || /\bQQ\/|Weibo|DingTalk|AlipayClient|\bLine\/|FBAN|FBAV|Instagram/.test(agent);

/** An iPhone or an iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export const onIOS =
  /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);

/** Whether the page was opened from its icon on the home screen. */
export const installed = matchMedia("(display-mode: standalone)").matches;
