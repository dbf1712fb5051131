import { links } from "../../../kit/links/route";

export const TRAINING = links.tool("yixing", "training");
export const practiceLink = (query: Record<string, string>) => links.tool("yixing", "practice", query);
export const lessonLink = (name: string) => links.tool("yixing", "lesson", { name });
