export { chipsWon as outcome } from "../../review/parts.js";
