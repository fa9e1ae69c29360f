/** What Home wants only after its first screen. */

export { openTables } from "./all-tables.js";
export { follow } from "./following.js";
export { openPeople } from "./people-dialog.js";
