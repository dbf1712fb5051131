import { useEffect, useState } from "preact/hooks";
import { transport } from "../../../kit/transport";
import type { Load } from "../../../kit/ui/useLoad";

export interface Asked<Answer> extends Load<Answer> {
  /** False while `value` answers an earlier question. It stays, so that the page does not jump. */
  fresh: boolean;
}

/** Asks a tool again whenever the question changes. With no question there is no answer. */
export function useTool<Answer>(name: string, question: object | undefined): Asked<Answer> {
  const key = JSON.stringify(question);
  const [tries, setTries] = useState(0);
  const [state, setState] = useState<{ key?: string; value?: Answer; error?: unknown }>({});
  useEffect(() => {
    if (!question) return setState({});
    let wanted = true;
    transport.tool<Answer>("yixing", name, question).then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  return {
    value: state.value,
    error: state.error,
    fresh: state.key === key,
    retry: () => setTries(tries + 1),
  };
}
