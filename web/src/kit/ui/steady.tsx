import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

/** Skips drawing while the props, which must be plain data, stay equal. Its own state and signals still draw it. */
export function steady<Props extends object>(Component: FunctionComponent<Props>) {
  return (props: Props) => useMemo(() => <Component {...props} />, [JSON.stringify(props)]);
}
