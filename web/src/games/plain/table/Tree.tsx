import { isRecord } from "../../../kit/device/storage";
import { readable } from "../../../kit/i18n/readable";

const isLeaf = (value: unknown) => typeof value !== "object" || value === null;

function showLeaf(value: unknown) {
  if (typeof value === "boolean") return value ? "✓" : "✗";
  return String(value ?? "") || "–";
}

/** Any JSON, to be read: an object's fields by name, and a list on one line if it can be. */
export function Tree({ value }: { value: unknown }) {
  if (!Array.isArray(value) && !isRecord(value)) return <>{showLeaf(value)}</>;
  const entries = Object.entries(value);
  const list = Array.isArray(value);
  if (entries.length === 0 || (list && value.every(isLeaf)))
    return <>{entries.map(([, each]) => showLeaf(each)).join(", ") || "–"}</>;
  return (
    <dl class="plain-tree">
      {entries.map(([key, each]) => (
        <div key={key}>
          <dt>{list ? key : readable(key)}</dt>
          <dd>
            <Tree value={each} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
