/** The games that this client has, one to a line. Nothing else outside their folders names one. */

export { douDizhu } from "./dou-dizhu/index.js";
export { highCard } from "./high-card/index.js";
export { memory } from "./memory/index.js";
export { sanGong } from "./san-gong/index.js";
