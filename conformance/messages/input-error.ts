/** Bad usage or an unreadable input: the user's to fix. The command line prints the message alone and exits with 2. */
export class InputError extends Error {}
