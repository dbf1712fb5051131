export function UnreadMark({ count }: { count: number }) {
  return count ? <span class="chat-unread">{count > 9 ? "9+" : count}</span> : null;
}
