/** All of a challenge's page code. It is loaded when it is first wanted. */
import "../../styles/challenge.css";

export { compare, openComparison } from "./Comparison.tsx";
export { Rival } from "./Rival.tsx";
export { sendChallenge } from "./Send.tsx";
