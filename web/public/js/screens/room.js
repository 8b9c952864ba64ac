/** @type {(signal: AbortSignal, id: string) => Promise<import("../ui/dom.js").Child>} */
export const roomScreen = async () => undefined;
