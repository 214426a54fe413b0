/** What the glossary is open at: a term, '' for all of them, or undefined while it is shut. */
export const lookUp = $state<{ words?: string }>({});
