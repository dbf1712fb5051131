import { Fit } from "../../../kit/ui/Fit";

/** A player's name, as large as its box allows. */
export function Name({ name }: { name?: string }) {
  return (
    <Fit class="ds-name">
      <p>
        <bdi>{name}</bdi>
      </p>
    </Fit>
  );
}
