import type { HeldCircle } from "../../kit/device/circles";
import type { View } from "../../kit/wire/circle.gen";

/** This browser's key to a circle, and the circle as it stands. */
export interface CircleProps {
  circle: HeldCircle;
  view: View;
}

export type CircleSheetProps = CircleProps & { onClose(): void };

export const memberOf = ({ members }: View, id: string) => members.find(({ member }) => member === id);

export const isOwner = (view: View) => memberOf(view, view.member)?.owner ?? false;
