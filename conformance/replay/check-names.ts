/** The checks of `replay`, in their order. The command line loads this with `--help`. */
export const CHECK_NAMES = ["tape", "again", "restore", "fresh", "join"] as const;

export type CheckName = (typeof CHECK_NAMES)[number];
