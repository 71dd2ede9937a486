// cogs/web/page_files.py makes folds.js from the bot's own folding of accents.

export const FOLDS: Record<string, string>;
