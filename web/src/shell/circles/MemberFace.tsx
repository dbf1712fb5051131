import { isPersonFace } from "../../kit/seats/casting";
import { Face } from "../../kit/seats/Face";
import { Icon } from "../../kit/ui/Icon";
import "./member-face.css";

/** The seat whose colour a member has everywhere in the circle. Their id begins with their number. */
export const colourOf = (member: string) => Number.parseInt(member, 10) - 1;

/** A member's face, with a dot if they are here. One who has been erased has none. */
export function MemberFace({ member, face, present }: { member: string; face?: string; present?: boolean }) {
  return (
    <span class="member-face" data-present={present}>
      {isPersonFace(face) ? <Face seat={colourOf(member)} animal={face} /> : <Icon name="people" />}
    </span>
  );
}
