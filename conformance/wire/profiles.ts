/** The profile of a build that answers `snapshot` and `restore`. It may be claimed in any game. */
export const SNAPSHOTS = "snapshots";
