/** Parlor's mark. */
export function Lantern() {
  return (
    <svg class="lantern" viewBox="0 0 48 68" aria-hidden="true">
      <g stroke="var(--lantern-brass)" stroke-linecap="round" fill="none">
        <path d="M24 1v12M24 46v8" stroke-width="1.6" />
        <ellipse cx="24" cy="29" rx="22" ry="17" fill="var(--lacquer)" stroke="none" />
        <ellipse cx="24" cy="29" rx="15" ry="17" fill="var(--lantern-red)" stroke="none" />
        <ellipse cx="24" cy="29" rx="6.5" ry="17" fill="var(--lantern-flame)" stroke="none" />
        <path d="M17 12h14M17 46h14" stroke-width="4.5" />
        <path d="M24 55v12m-1-12-2.5 11M25 55l2.5 11" stroke="var(--lantern-red)" stroke-width="1.6" />
        <circle cx="24" cy="54" r="2.4" fill="var(--lantern-brass)" stroke="none" />
      </g>
    </svg>
  );
}
