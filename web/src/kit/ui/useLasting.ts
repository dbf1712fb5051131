import { useEffect, useState } from "preact/hooks";

/** Whether something has been so for a while, so that what passes at once is never shown. */
export function useLasting(isSo: boolean, milliseconds: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!isSo) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && lasted;
}
