// The state of the map view.

/** @import { Role } from "../../types" */
/** @import { MapState } from "../states" */

/** @type {(entries: Pick<MapState, "keys" | "values">, marks: Record<string, Role>) => MapState} */
export const mapState = ({ keys, values }, marks) => ({ view: "map", keys, values, marks });
