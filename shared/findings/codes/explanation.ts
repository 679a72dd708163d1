/** Finding codes, each with what it means, in Markdown. The remedy belongs in the finding's message. */
export type Explanations = Record<string, string>;
