/** A secret that tells one request from another. Plain HTTP has no `randomUUID`. */
export const newNonce = () => crypto.getRandomValues(new Uint32Array(8)).join("-");
