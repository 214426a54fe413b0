/** Input that has no answer. The message is a plain sentence for the user, and names the cause. */
export class Refusal extends Error {}
